op: logical_and
summary: Whether both are true. Any number but zero is true.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
  y: {}
mixed: [[bool, float32]]
output: bool
reference: logic.logical_and
accuracy: exact
calls:
  torch: torch.logical_and(x, y)
  paddle: paddle.logical_and(x, y)
  mindspore: mindspore.ops.logical_and(x, y)
  jax: jax.numpy.logical_and(x, y)
examples:
  - {x: [0, 0, 1, 1], y: [0, 1, 0, 1], expect: [false, false, false, true]}
