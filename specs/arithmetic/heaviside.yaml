op: heaviside
summary: The step function, which is 0 below zero, y at zero and 1 above.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {}
mixed: []
reference: comparison.heaviside
accuracy: exact
atol: none
calls:
  torch: torch.heaviside(x, y)
  paddle: paddle.heaviside(x, y)
  mindspore: mindspore.ops.heaviside(x, y)
  jax: jax.numpy.heaviside(x, y)
conventions:
  float_result:
    summary: Integers give floats.
    source: The docstring of jax.numpy.heaviside in 0.10.2.
    frameworks: [jax]
    when: x.dtype in ints and x.dtype != int64
    dtypes: float
  float64_result:
    summary: int64 gives float64.
    source: The docstring of jax.numpy.heaviside in 0.10.2.
    frameworks: [jax]
    when: x.dtype == int64
    dtypes: float64
examples:
  - {x: [-2, 0, 3], y: [7, 7, 7], expect: [0, 7, 1]}
