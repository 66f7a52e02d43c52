op: ndtr
summary: The standard normal distribution function.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: error_functions.ndtr
accuracy: special
calls:
  torch: torch.special.ndtr(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.scipy.special.ndtr(x)
examples:
  - {x: [1, -2], expect: [0.841344746068543, 0.0227501319481792]}
