op: ndtri
summary: The quantile function of the standard normal distribution.
kind: elementwise
args:
  x: {dtypes: reals, domain: 0 <= x <= 1, points: [0.5]}
output: float
reference: error_functions.ndtri
accuracy: special
calls:
  torch: torch.special.ndtri(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.scipy.special.ndtri(x)
examples:
  - {x: [0.75, 0.125], expect: [0.674489750196082, -1.15034938037601]}
