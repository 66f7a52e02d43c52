op: bessel_j1
summary: The Bessel function of the first kind, of order 1.
kind: elementwise
args:
  x: {dtypes: floats, range: [-12, 12]}
reference: bessel.bessel_j1
accuracy: special
calls:
  torch: torch.special.bessel_j1(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.bessel_j1(x)
  jax: jax.scipy.special.bessel_jn(x, v=1)[1]
examples:
  - {x: [1, -10], expect: [0.440050585744933, -0.0434727461688614]}
