op: bessel_j0
summary: The Bessel function of the first kind, of order 0.
kind: elementwise
args:
  x: {dtypes: floats, range: [-12, 12]}
reference: bessel.bessel_j0
accuracy: special
calls:
  torch: torch.special.bessel_j0(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.bessel_j0(x)
  jax: jax.scipy.special.bessel_jn(x, v=0)[0]
examples:
  - {x: [1, -10], expect: [0.765197686557967, -0.245935764451348]}
