op: l1_loss
summary: The absolute error.
kind: normalisation
args:
  x: {dtypes: floats}
  target: {shape: x.shape}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.l1_loss
calls:
  torch: torch.nn.functional.l1_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.l1_loss(x, target, reduction=reduction)
  mindspore: mindspore.ops.l1_loss(x, target, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [1, 5], target: [2, 2], expect: 2}
