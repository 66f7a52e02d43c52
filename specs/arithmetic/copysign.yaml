op: copysign
summary: The magnitude of x with the sign bit of y.
kind: elementwise
args:
  x: {dtypes: floats}
  y: {scalar: true}
reference: floats.copysign
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch: torch.copysign(x, y)
  paddle: paddle.copysign(x, y)
  mindspore: mindspore.ops.copysign(x, y)
examples:
  - {x: [2, -3, 4], y: [-1, 5, -0.0], expect: [-2, 3, -4]}
