op: zeta
summary: The Hurwitz zeta function, the sum of (q + k)^-s over k >= 0.
kind: elementwise
args:
  # No framework has a derivative by s.
  s: {dtypes: reals, domain: s > 1, grad: false}
  q: {domain: q > 0}
output: float
reference: special.zeta
accuracy: special
calls:
  torch: torch.special.zeta(s, q)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.zeta(s, q)
  jax: jax.scipy.special.zeta(s, q)
examples:
  - {s: [2, 3], q: [1, 0.5], expect: [1.64493406684823, 8.41439832211716]}
