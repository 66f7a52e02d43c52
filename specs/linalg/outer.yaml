op: outer
aliases: [ger]
summary: The product of each element of one vector with each of another.
kind: product
dims: {M: [5, 1, 0], N: [4, 1, 19]}
args:
  x: {dtypes: numbers, shape: [M]}
  y: {shape: [N]}
reference: products.outer
calls:
  torch: torch.outer(x, y)
  paddle: paddle.outer(x, y)
  mindspore: mindspore.ops.outer(x, y)
  jax: jax.numpy.outer(x, y)
examples:
  - {x: [1, 2], y: [3, 4, 5], expect: [[3, 4, 5], [6, 8, 10]]}
