op: hypot
summary: sqrt(x^2 + y^2), without overflow or underflow on the way.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {}
output: float
reference: exponentials.hypot
atol: derivatives
calls:
  torch: torch.hypot(x, y)
  paddle: paddle.hypot(x, y)
  mindspore: mindspore.ops.hypot(x, y)
  jax: jax.numpy.hypot(x, y)
examples:
  - {x: [3, 1], y: [-4, 1], expect: [5, 1.4142135623731]}
