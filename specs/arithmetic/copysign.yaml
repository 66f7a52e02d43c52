op: copysign
summary: The magnitude of x with the sign bit of y.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {scalar: true}
output: float
reference: floats.copysign
accuracy: exact
atol: derivatives
signed_zeros: true
calls:
  torch: torch.copysign(x, y)
  paddle: paddle.copysign(x, y)
  mindspore: mindspore.ops.copysign(x, y)
  jax: jax.numpy.copysign(x, y)
conventions:
  dtype_of_x:
    summary: The result has the dtype of x, whatever that of y.
    source: The docstring of paddle.copysign in 3.3.1.
    frameworks: [paddle]
    dtypes: x
examples:
  - {x: [2, -3, 4], y: [-1, 5, -0.0], expect: [-2, 3, -4]}
