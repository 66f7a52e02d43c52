op: expand_dims
summary: Inserts an axis of size 1.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, extra: 1}
reference: shapes.expand_dims
calls:
  torch: torch.unsqueeze(x, axis)
  paddle: paddle.unsqueeze(x, axis)
  mindspore: mindspore.ops.expand_dims(x, axis)
  jax: jax.numpy.expand_dims(x, axis)
examples:
  - {x: [1, 2], axis: -1, expect: [[1], [2]]}
