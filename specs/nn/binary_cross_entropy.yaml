op: binary_cross_entropy
aliases: [BCELoss]
summary: -target log(x) - (1 - target) log(1 - x), for probabilities.
kind: normalisation
args:
  x: {dtypes: floats, domain: 0 <= x <= 1}
  target: {shape: x.shape, domain: 0 <= target <= 1, grad: false}
  weight: {shape: x.shape, optional: true, domain: 0 < weight < inf, range: [0.2, 3], grad: false}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.binary_cross_entropy
calls:
  torch: torch.nn.functional.binary_cross_entropy(x, target, weight=weight, reduction=reduction)
  paddle: paddle.nn.functional.binary_cross_entropy(x, target, weight=weight, reduction=reduction)
  mindspore: mindspore.ops.binary_cross_entropy(x, target, weight=weight, reduction=reduction)
  jax: {absent: It has no losses.}
conventions:
  clamped_torch:
    summary: Logarithms stop at -100, and the divisor x (1 - x) of the derivative at 1e-12, as a float32.
    source: >-
      The docstring of torch.nn.BCELoss in 2.13.0, which clamps so that the loss and its backward pass stay finite.
    frameworks: [torch]
    reference: losses.binary_cross_entropy_clamped
    set: {least: 9.999999960041972e-13}
  clamped_inductor:
    summary: Logarithms stop at -100, and the divisor x (1 - x) of the derivative at 1e-12, as a float64.
    source: >-
      The docstring of torch.nn.BCELoss in 2.13.0, which clamps and names no precision for that. The decomposition
      that torch.compile uses has a float64.
    frameworks: [torch]
    reference: losses.binary_cross_entropy_clamped
examples:
  - {x: [0.5, 0.5], target: [0, 1], expect: 0.6931471805599453}
