op: frac
summary: The fractional part, x - trunc(x).
kind: elementwise
args:
  x: {dtypes: reals, points: [1, -1]}
reference: rounding.frac
accuracy: exact
atol: none
calls:
  torch: torch.frac(x)
  paddle: paddle.frac(x)
  mindspore: mindspore.ops.frac(x)
  jax: jax.numpy.modf(x)[0]
conventions:
  float_result:
    summary: Integers give floats.
    source: The docstring of jax.numpy.modf in 0.10.2.
    frameworks: [jax]
    when: x.dtype in ints
    dtypes: float
examples:
  - {x: [2.5, -3.25, 4], expect: [0.5, -0.25, 0]}
