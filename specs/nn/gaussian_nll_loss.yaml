op: gaussian_nll_loss
summary: The negative log-likelihood of the target under a normal law of mean x and variance max(var, eps).
kind: normalisation
dims: {N: [6, 1, 67, 0], C: [5, 2, 19]}
args:
  x: {dtypes: floats, shape: [N, C]}
  target: {shape: x.shape}
  var: {shape: x.shape, domain: var > 0, range: [0.1, 3]}
  full: {values: [false, true], default: false}
  eps: {values: [1e-6, 0.5], default: 1e-6}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.gaussian_nll_loss
non_finite: loose
calls:
  torch: torch.nn.functional.gaussian_nll_loss(x, target, var, full=full, eps=eps, reduction=reduction)
  paddle: paddle.nn.functional.gaussian_nll_loss(x, target, var, full=full, epsilon=eps, reduction=reduction)
  mindspore: mindspore.ops.gaussian_nll_loss(x, target, var, full=full, eps=eps, reduction=reduction)
  jax: {absent: It has no losses.}
conventions:
  transparent_floor:
    summary: The derivative passes through the floor on the variance.
    source: The docstring of torch.nn.GaussianNLLLoss in 2.13.0.
    frameworks: [torch]
    set: {transparent: true}
examples:
  - {x: [[0]], target: [[0]], var: [[1]], full: true, expect: 0.918938533204673}
