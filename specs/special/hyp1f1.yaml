op: hyp1f1
summary: Kummer's confluent hypergeometric function M(a, b, x).
kind: elementwise
args:
  # With positive parameters there is no pole. Far beyond 100 the reference takes seconds for each value.
  a: {dtypes: reals, domain: 0 < a <= 100, range: [0.25, 6]}
  b: {domain: 0 < b <= 100, range: [0.25, 6]}
  x: {}
output: float
reference: special.hyp1f1
accuracy: special
calls:
  torch: {absent: PyTorch has no such operator.}
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.scipy.special.hyp1f1(a, b, x)
examples:
  - {a: [1, 3], b: [2, 3], x: [1, -2], expect: [1.71828182845905, 0.135335283236613]}
