op: multi_dot
aliases: [chain_matmul]
summary: The product of a chain of matrices, in whichever order is cheapest.
kind: product
dims: {M: [[3], [], [9]], K: [4, 1], L: [2, 9], N: [5, 1]}
args:
  a: {dtypes: numbers, shape: [M, K]}
  b: {shape: [K, L]}
  c: {shape: [L, N]}
  d: {shape: [N, 2], optional: true}
reference: products.multi_dot
calls:
  torch: torch.linalg.multi_dot([a, b, c] if d is None else [a, b, c, d])
  paddle: paddle.linalg.multi_dot([a, b, c] if d is None else [a, b, c, d])
  mindspore: mindspore.numpy.multi_dot([a, b, c] if d is None else [a, b, c, d])
  jax: jax.numpy.linalg.multi_dot([a, b, c] if d is None else [a, b, c, d])
invalid:
  - {b: [7, 2]}
examples:
  - {a: [1, 2], b: [[1, 2], [3, 4]], c: [1, -1], expect: -3}
