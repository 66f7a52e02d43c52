op: chebyshev_polynomial_t
summary: The Chebyshev polynomial of the first kind, of degree n.
kind: elementwise
args:
  x: {dtypes: reals, range: [-1.25, 1.25], points: [1, -1]}
  n: {values: [5, 0, 1, 12]}
output: float
reference: polynomials.chebyshev_t
accuracy: special
calls:
  torch: torch.special.chebyshev_polynomial_t(x, n)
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
  - {x: [0.5, -2], n: 5, expect: [0.5, -362]}
