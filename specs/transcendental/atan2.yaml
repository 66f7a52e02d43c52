op: atan2
summary: The angle of the point (x, y), in [-pi, pi].
kind: elementwise
args:
  y: {dtypes: reals}
  x: {}
output: float
reference: trigonometry.atan2
signed_zeros: true
calls:
  torch: torch.atan2(y, x)
  paddle: paddle.atan2(y, x)
  mindspore: mindspore.ops.atan2(y, x)
  jax: jax.numpy.arctan2(y, x)
examples:
  - {y: [1, -1], x: [1, -2], expect: [0.785398163397448, -2.67794504458899]}
