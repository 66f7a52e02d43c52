op: dot
summary: The sum of the products of two vectors, neither conjugated.
kind: product
dims: {K: [19, 1, 0, 67, 4096]}
args:
  x: {dtypes: numbers, shape: [K]}
  y: {shape: [K]}
reference: products.matmul
calls:
  torch: torch.dot(x, y)
  paddle: paddle.dot(x, y)
  mindspore: mindspore.numpy.dot(x, y)
  jax: jax.numpy.dot(x, y)
invalid:
  - {y: [4]}
examples:
  - {x: [1, 2, 3], y: [4, -5, 6], expect: 12}
