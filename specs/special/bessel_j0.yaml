op: bessel_j0
summary: The Bessel function of the first kind, of order 0.
kind: elementwise
args:
  x: {dtypes: reals, range: [-12, 12]}
output: float
reference: bessel.bessel_j0
accuracy: special
calls:
  torch: torch.special.bessel_j0(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.bessel_j0(x)
  jax: jax.scipy.special.bessel_jn(x, v=0)[0]
conventions:
  not_differentiable:
    summary: It has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
  fifty_steps:
    summary: The recurrence takes 50 steps unless told otherwise, which is enough only up to about |x| = 20.
    source: The docstring of jax.scipy.special.bessel_jn in 0.10.2, on n_iter.
    frameworks: [jax]
    reference: bessel.bessel_j0_near_zero
examples:
  - {x: [1, -10], expect: [0.765197686557967, -0.245935764451348]}
