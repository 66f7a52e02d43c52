op: i0e
summary: The scaled modified Bessel function exp(-|x|) I0(x).
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: bessel.i0e
accuracy: special
calls:
  torch: torch.special.i0e(x)
  paddle: paddle.i0e(x)
  mindspore: mindspore.ops.bessel_i0e(x)
  jax: jax.scipy.special.i0e(x)
examples:
  - {x: [1, -40], expect: [0.46575960759364, 0.0632782798752353]}
