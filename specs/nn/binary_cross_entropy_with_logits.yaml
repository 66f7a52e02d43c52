op: binary_cross_entropy_with_logits
aliases: [BCEWithLogitsLoss, SigmoidCrossEntropyWithLogits]
summary: The binary cross entropy of sigmoid(x), with pos_weight on the positive term.
kind: normalisation
dims: {N: [6, 1, 67, 0], C: [5, 2, 19]}
args:
  x: {dtypes: floats, shape: [N, C]}
  target: {shape: x.shape, domain: 0 <= target <= 1, grad: false}
  weight: {shape: x.shape, optional: true, domain: 0 < weight < inf, range: [0.2, 3], grad: false}
  pos_weight: {shape: [C], optional: true, domain: 0 < pos_weight < inf, range: [0.2, 3], grad: false}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.binary_cross_entropy_with_logits
non_finite: loose
calls:
  torch: >-
    torch.nn.functional.binary_cross_entropy_with_logits(x, target, weight=weight, pos_weight=pos_weight,
    reduction=reduction)
  paddle: >-
    paddle.nn.functional.binary_cross_entropy_with_logits(x, target, weight=weight, pos_weight=pos_weight,
    reduction=reduction)
  mindspore: >-
    mindspore.ops.binary_cross_entropy_with_logits(x, target, weight=weight, pos_weight=pos_weight, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [[0, 0]], target: [[0, 1]], pos_weight: [5, 3], expect: 1.386294361119891}
