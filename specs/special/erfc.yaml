op: erfc
summary: 1 - erf(x), accurate for large x.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: error_functions.erfc
accuracy: special
atol: derivatives
calls:
  torch: torch.erfc(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.erfc(x)
  jax: jax.scipy.special.erfc(x)
examples:
  - {x: [-1, 3], expect: [1.84270079294971, 2.20904969985854e-05]}
