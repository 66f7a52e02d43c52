op: sinc
summary: The normalised sinc function, sin(pi x) / (pi x).
kind: elementwise
args:
  x: {dtypes: numbers, points: [0]}
output: float
reference: trigonometry.sinc
calls:
  torch: torch.sinc(x)
  paddle: {call: paddle.sinc(x), when: x.dtype in floats}  # its docstring admits no complex dtype
  mindspore: mindspore.ops.sinc(x)
  jax: jax.numpy.sinc(x)
examples:
  - {x: [0, 0.5], expect: [1, 0.636619772367581]}
