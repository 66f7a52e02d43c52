op: isposinf
summary: Whether a number is positive infinity.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
output: bool
reference: comparison.isposinf
accuracy: exact
calls:
  torch: torch.isposinf(x)
  paddle: paddle.isposinf(x)
  mindspore: mindspore.ops.isposinf(x)
  jax: jax.numpy.isposinf(x)
examples:
  - {x: [1, inf, -inf, nan], expect: [false, true, false, false]}
