op: diagflat
summary: A matrix with all the elements of a tensor on a diagonal.
kind: movement
dims: {S: [[2, 3], [5], [], [0]]}
args:
  x: {dtypes: [numbers, bool], shape: [S]}
  offset: {values: [0, 1, -2], default: 0}
real_sizes: [{S: [15, 17]}]
reference: diagonals.diagflat
calls:
  torch: torch.diagflat(x, offset)
  paddle: paddle.diagflat(x, offset)
  mindspore: mindspore.ops.diagflat(x, offset)
  jax: jax.numpy.diagflat(x, k=offset)
examples:
  - {x: [[1], [2]], expect: [[1, 0], [0, 2]]}
