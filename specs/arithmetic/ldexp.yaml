op: ldexp
summary: x times 2 to the power of a whole exponent.
kind: elementwise
args:
  x: {dtypes: floats}
  exponent: {dtype: int32, points: [16, 128, 1024, -25, -150, -1075]}
reference: floats.ldexp
accuracy: arithmetic
atol: none
calls:
  torch: torch.ldexp(x, exponent)
  paddle: paddle.ldexp(x, exponent)
  mindspore: mindspore.ops.ldexp(x, exponent)
  jax: jax.numpy.ldexp(x, exponent)
conventions:
  widened:
    summary: Half types give float32.
    source: The docstring of paddle.ldexp in 3.3.1.
    frameworks: [paddle]
    when: x.dtype in [float16, bfloat16]
    dtypes: float32
examples:
  - {x: [3, -5], exponent: [4, -1], expect: [48, -2.5]}
