op: kron
summary: The Kronecker product, with a copy of y scaled by each element of x.
kind: product
dims: {A: [[2, 3], [3], [], [2, 1, 2], [0, 2]], B: [[3, 2], [4], []]}
args:
  x: {dtypes: numbers, shape: [A]}
  y: {shape: [B]}
reference: products.kron
calls:
  torch: torch.kron(x, y)
  paddle: paddle.kron(x, y)
  mindspore: mindspore.ops.kron(x, y)
  jax: jax.numpy.kron(x, y)
examples:
  - {x: [[1, 2]], y: [[1], [10]], expect: [[1, 2], [10, 20]]}
