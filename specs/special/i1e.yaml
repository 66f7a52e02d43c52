op: i1e
summary: The scaled modified Bessel function exp(-|x|) I1(x).
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: bessel.i1e
accuracy: special
calls:
  torch: torch.special.i1e(x)
  paddle: paddle.i1e(x)
  mindspore: mindspore.ops.bessel_i1e(x)
  jax: jax.scipy.special.i1e(x)
examples:
  - {x: [1, -40], expect: [0.207910415349708, -0.0624822290744421]}
