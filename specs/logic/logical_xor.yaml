op: logical_xor
summary: Whether exactly one is true. Any number but zero is true.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
  y: {}
mixed: [[bool, float32]]
output: bool
reference: logic.logical_xor
accuracy: exact
calls:
  torch: torch.logical_xor(x, y)
  paddle: paddle.logical_xor(x, y)
  mindspore: mindspore.ops.logical_xor(x, y)
  jax: jax.numpy.logical_xor(x, y)
examples:
  - {x: [0, 0, 1, 1], y: [0, 1, 0, 1], expect: [false, true, true, false]}
