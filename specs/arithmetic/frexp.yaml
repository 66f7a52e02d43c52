op: frexp
summary: The mantissa, from 0.5 up to 1 in size, and the exponent of two.
kind: elementwise
args:
  x: {dtypes: floats, points: [1, 1024]}
outputs: {mantissa: same, exponent: int32}
reference: floats.frexp
accuracy: exact
atol: none
calls:
  torch: torch.frexp(x)
  paddle: paddle.frexp(x)
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.numpy.frexp(x)
conventions:
  float_exponent:
    summary: The exponent has the dtype of the input.
    source: The docstring of paddle.frexp in 3.3.1.
    frameworks: [paddle]
    dtypes: {exponent: same}
examples:
  - {x: [8, -0.75, 0], expect: {mantissa: [0.5, -0.75, 0], exponent: [4, 0, 0]}}
