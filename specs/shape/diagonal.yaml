op: diagonal
summary: A diagonal in the plane of two axes, as the last axis.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  offset: {values: [0, 1, -2, 9], default: 0}
  axis1: {axis: x, values: [0, -1], default: 0}
  axis2: {axis: x, values: [1, 0, -1], default: 1}
where: ["axis1 % x.ndim != axis2 % x.ndim"]
reference: diagonals.diagonal
calls:
  torch: torch.diagonal(x, offset=offset, dim1=axis1, dim2=axis2)
  paddle: paddle.diagonal(x, offset=offset, axis1=axis1, axis2=axis2)
  mindspore: mindspore.ops.diagonal(x, offset=offset, dim1=axis1, dim2=axis2)
  jax: jax.numpy.diagonal(x, offset=offset, axis1=axis1, axis2=axis2)
invalid:
  - {axis1: 1, axis2: 1}
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], offset: 1, expect: [2, 6]}
