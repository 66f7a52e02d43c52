op: polygamma
summary: The n-th derivative of the digamma function.
kind: elementwise
args:
  x: {dtypes: reals, points: [0, -1]}
  n: {values: [1, 2, 3, 10]}
output: float
reference: special.polygamma
accuracy: special
modes: [graph]
calls:
  torch:
    function: torch.polygamma(n, x)
    method: x.polygamma(n)
  paddle:
    function: paddle.polygamma(x, n)
    method: x.polygamma(n)
  mindspore:
    function: mindspore.ops.polygamma(tensor(n), x)
    primitive: mindspore.ops.Polygamma()(tensor(n), x)
  jax: jax.scipy.special.polygamma(n, x)
invalid:
  - {n: -1}
examples:
  - {x: [1], n: 1, expect: [1.6449340668482264]}
  - {x: [1, 0.4273, 0.5273, 9, -3.12, 12246.345, 13250], n: 1}
  - {x: [1, 0.4273, 0.5273, 9, -3.12, 12246.345, 13250], n: 2}
