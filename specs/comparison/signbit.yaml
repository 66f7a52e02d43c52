op: signbit
summary: Whether the sign bit is set, as it is in -0.
kind: elementwise
args:
  x: {dtypes: reals}
output: bool
reference: comparison.signbit
accuracy: exact
calls:
  torch: torch.signbit(x)
  paddle: paddle.signbit(x)
  mindspore: mindspore.ops.signbit(x)
examples:
  - {x: [-2, 0, 3], expect: [true, false, false]}
