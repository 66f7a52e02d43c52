op: mse_loss
summary: The squared error.
kind: normalisation
args:
  x: {dtypes: floats}
  target: {shape: x.shape}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.mse_loss
calls:
  torch: torch.nn.functional.mse_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.mse_loss(x, target, reduction=reduction)
  mindspore: mindspore.ops.mse_loss(x, target, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [1, 5], target: [2, 2], expect: 5}
