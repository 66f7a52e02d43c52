op: multilabel_soft_margin_loss
summary: The binary cross entropy of sigmoid(x), averaged over the classes.
kind: normalisation
dims: {N: [6, 1, 67, 0], C: [5, 2, 19]}
args:
  x: {dtypes: floats, shape: [N, C]}
  target: {shape: x.shape, make: losses.bits, grad: false}
  weight: {shape: [C], optional: true, domain: 0 < weight < inf, range: [0.2, 3], grad: false}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.multilabel_soft_margin_loss
skip: {inf: "An infinite logit meets a label of 0 or 1 as 0 * inf, which has no value."}
calls:
  torch: torch.nn.functional.multilabel_soft_margin_loss(x, target, weight=weight, reduction=reduction)
  paddle: paddle.nn.functional.multi_label_soft_margin_loss(x, target, weight=weight, reduction=reduction)
  mindspore: mindspore.ops.multilabel_soft_margin_loss(x, target, weight=weight, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [[0, 0]], target: [[0, 1]], expect: 0.6931471805599453}
