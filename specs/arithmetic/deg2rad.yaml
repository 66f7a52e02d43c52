op: deg2rad
aliases: [radians]
summary: Degrees to radians.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: arithmetic.deg2rad
accuracy: arithmetic
atol: none
calls:
  torch: torch.deg2rad(x)
  paddle: paddle.deg2rad(x)
  mindspore: mindspore.ops.deg2rad(x)
  jax: jax.numpy.deg2rad(x)
examples:
  - {x: [180, -90], expect: [3.141592653589793, -1.5707963267948966]}
