op: scaled_modified_bessel_k0
summary: The scaled modified Bessel function exp(x) K0(x).
kind: elementwise
args:
  x: {dtypes: reals, domain: x >= 0}
output: float
reference: bessel.k0e
accuracy: special
calls:
  torch: torch.special.scaled_modified_bessel_k0(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.bessel_k0e(x)
  jax: {absent: JAX has no such operator.}
conventions:
  not_differentiable:
    summary: It has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
examples:
  - {x: [1, 40], expect: [1.1444630798069, 0.197555584957298]}
