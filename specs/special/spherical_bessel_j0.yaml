op: spherical_bessel_j0
summary: The spherical Bessel function of the first kind and order 0, sin(x) / x.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: bessel.spherical_j0
accuracy: special
calls:
  torch: torch.special.spherical_bessel_j0(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: {absent: JAX has no such operator.}
conventions:
  not_differentiable:
    summary: It has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
examples:
  - {x: [0, 2], expect: [1, 0.454648713412841]}
