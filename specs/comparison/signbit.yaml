op: signbit
summary: Whether the sign bit is set, as it is in -0.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
output: bool
reference: comparison.signbit
accuracy: exact
calls:
  torch: torch.signbit(x)
  paddle: paddle.signbit(x)
  mindspore: mindspore.ops.signbit(x)
  jax: jax.numpy.signbit(x)
conventions:
  less_than_zero:
    summary: The test is x < 0, so -0 gives false.
    source: The docstring of mindspore.ops.signbit in 2.10.0.
    frameworks: [mindspore]
    reference: comparison.is_negative
examples:
  - {x: [-2, 0, 3], expect: [true, false, false]}
