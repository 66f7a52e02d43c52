op: huber_loss
summary: Half the squared error up to delta, and its tangent beyond.
kind: normalisation
args:
  x: {dtypes: floats}
  target: {shape: x.shape}
  delta: {values: [1.0, 0.3, 2.5], default: 1.0}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.huber_loss
calls:
  torch: torch.nn.functional.huber_loss(x, target, delta=delta, reduction=reduction)
  paddle: paddle.nn.functional.smooth_l1_loss(x, target, delta=delta, reduction=reduction)
  mindspore: mindspore.ops.huber_loss(x, target, delta=delta, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [1, 5], target: [2, 2], delta: 2.0, reduction: none, expect: [0.5, 4]}
