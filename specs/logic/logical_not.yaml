op: logical_not
summary: Whether a value is false or zero.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
output: bool
reference: logic.logical_not
accuracy: exact
calls:
  torch: torch.logical_not(x)
  paddle: paddle.logical_not(x)
  mindspore: mindspore.ops.logical_not(x)
  jax: jax.numpy.logical_not(x)
examples:
  - {x: [0, 1], expect: [true, false]}
