op: gammainc
summary: The regularised lower incomplete gamma function P(a, x).
kind: elementwise
args:
  # torch and Paddle have no derivative by a.
  a: {dtypes: reals, domain: a > 0, grad: false}
  x: {domain: x >= 0}
output: float
reference: special.gammainc
accuracy: special
calls:
  torch: torch.special.gammainc(a, x)
  paddle: paddle.gammainc(a, x)
  mindspore: mindspore.ops.igamma(a, x)
  jax: jax.scipy.special.gammainc(a, x)
examples:
  - {a: [1, 2.5], x: [1, 4], expect: [0.632120558828558, 0.843764372422278]}
