op: bessel_y1
summary: The Bessel function of the second kind, of order 1.
kind: elementwise
args:
  x: {dtypes: reals, domain: x >= 0, range: [0, 12]}
output: float
reference: bessel.bessel_y1
accuracy: special
calls:
  torch: torch.special.bessel_y1(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.bessel_y1(x)
  jax: {absent: JAX has no such operator.}
conventions:
  not_differentiable:
    summary: It has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
examples:
  - {x: [1, 10], expect: [-0.781212821300289, 0.249015424206954]}
