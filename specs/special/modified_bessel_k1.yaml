op: modified_bessel_k1
summary: The modified Bessel function of the second kind, of order 1.
kind: elementwise
args:
  x: {dtypes: reals, domain: x >= 0}
output: float
reference: bessel.k1
accuracy: special
calls:
  torch: torch.special.modified_bessel_k1(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.bessel_k1(x)
  jax: {absent: JAX has no such operator.}
conventions:
  not_differentiable:
    summary: It has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
examples:
  - {x: [1, 4], expect: [0.601907230197235, 0.0124834988872684]}
