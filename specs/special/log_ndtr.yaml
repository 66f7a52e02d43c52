op: log_ndtr
summary: The logarithm of the standard normal distribution function, accurate in both tails.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: error_functions.log_ndtr
accuracy: special
atol: derivatives
calls:
  torch: torch.special.log_ndtr(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.scipy.special.log_ndtr(x)
examples:
  - {x: [3, -40], expect: [-0.00135080996474819, -804.608442013754]}
