op: diag_embed
summary: Matrices in the plane of two axes, with the last axis of the input on a diagonal.
kind: movement
dims: {N: [4, 1, 0]}
args:
  x: {dtypes: [numbers, bool], shape: [..., N]}
  offset: {values: [0, 1, -2], default: 0}
  axis1: {axis: x, extra: 1, values: [-2, 0, -1], default: -2}
  axis2: {axis: x, extra: 1, values: [-1, 0], default: -1}
where: ["(axis1 - axis2) % (x.ndim + 1) != 0"]
real_sizes: [{N: 129}]
reference: diagonals.diag_embed
calls:
  torch: torch.diag_embed(x, offset=offset, dim1=axis1, dim2=axis2)
  paddle: paddle.diag_embed(x, offset=offset, dim1=axis1, dim2=axis2)
  mindspore: mindspore.ops.diag_embed(x, offset=offset, dim1=axis1, dim2=axis2)
  jax: {absent: It has no such operator.}
examples:
  - {x: [1, 2], offset: -1, expect: [[0, 0, 0], [1, 0, 0], [0, 2, 0]]}
