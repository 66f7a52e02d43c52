op: rad2deg
aliases: [degrees]
summary: Radians to degrees.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: arithmetic.rad2deg
accuracy: arithmetic
atol: none
calls:
  torch: torch.rad2deg(x)
  paddle: paddle.rad2deg(x)
  mindspore: mindspore.ops.rad2deg(x)
  jax: jax.numpy.rad2deg(x)
examples:
  - {x: [1], expect: [57.29577951308232]}
