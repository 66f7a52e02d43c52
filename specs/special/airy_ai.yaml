op: airy_ai
summary: The Airy function Ai.
kind: elementwise
args:
  x: {dtypes: reals, range: [-9, 9]}
output: float
reference: bessel.airy_ai
accuracy: special
calls:
  torch: torch.special.airy_ai(x)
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
  - {x: [0, -3], expect: [0.355028053887817, -0.378814293677658]}
