op: diag
summary: A matrix with a vector on a diagonal, or that diagonal of a matrix.
kind: movement
dims: {S: [[5], [3, 4], [1], [0], [5, 2]]}
args:
  x: {dtypes: [numbers, bool], shape: [S]}
  offset: {values: [0, 1, -2], default: 0}
shapes: [{x: [3, 4]}]
real_sizes: [{S: [257]}, {S: [257, 129]}]
reference: diagonals.diag
calls:
  torch: torch.diag(x, offset)
  paddle: paddle.diag(x, offset)
  mindspore: {call: mindspore.ops.diag(x), when: x.ndim == 1}
  jax: jax.numpy.diag(x, k=offset)
examples:
  - {x: [7], offset: 1, expect: [[0, 7], [0, 0]]}
  - {x: [[1, 2], [3, 4]], offset: -1, expect: [3]}
