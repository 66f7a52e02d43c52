op: hermite_polynomial_h
summary: The physicists' Hermite polynomial, of degree n.
kind: elementwise
args:
  x: {dtypes: reals, range: [-4, 4]}
  n: {values: [5, 0, 1, 12]}
output: float
reference: polynomials.hermite_h
accuracy: special
calls:
  torch: torch.special.hermite_polynomial_h(x, n)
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
  - {x: [0.5, -2], n: 5, expect: [41, 16]}
