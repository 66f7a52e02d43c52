op: gammaincc
summary: The regularised upper incomplete gamma function Q(a, x).
kind: elementwise
args:
  # torch and Paddle have no derivative by a.
  a: {dtypes: reals, domain: a > 0, grad: false}
  x: {domain: x >= 0}
output: float
reference: special.gammaincc
accuracy: special
calls:
  torch: torch.special.gammaincc(a, x)
  paddle: paddle.gammaincc(a, x)
  mindspore: mindspore.ops.igammac(a, x)
  jax: jax.scipy.special.gammaincc(a, x)
examples:
  - {a: [1, 2.5], x: [1, 4], expect: [0.367879441171442, 0.156235627577722]}
