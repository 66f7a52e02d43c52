op: scaled_modified_bessel_k1
summary: The scaled modified Bessel function exp(x) K1(x).
kind: elementwise
args:
  x: {dtypes: reals, domain: x >= 0}
output: float
reference: bessel.k1e
accuracy: special
calls:
  torch: torch.special.scaled_modified_bessel_k1(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.bessel_k1e(x)
  jax: {absent: JAX has no such operator.}
conventions:
  not_differentiable:
    summary: It has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
examples:
  - {x: [1, 40], expect: [1.63615348626326, 0.200009967254433]}
