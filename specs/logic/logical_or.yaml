op: logical_or
summary: Whether either is true. Any number but zero is true.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
  y: {}
mixed: [[bool, float32]]
output: bool
reference: logic.logical_or
accuracy: exact
calls:
  torch: torch.logical_or(x, y)
  paddle: paddle.logical_or(x, y)
  mindspore: mindspore.ops.logical_or(x, y)
  jax: jax.numpy.logical_or(x, y)
examples:
  - {x: [0, 0, 1, 1], y: [0, 1, 0, 1], expect: [false, true, true, true]}
