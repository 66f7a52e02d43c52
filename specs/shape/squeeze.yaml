op: squeeze
summary: Removes an axis of size 1, or all of them.
kind: movement
dims: {S: [[1, 3, 1, 4], [5, 1], [1], [], [1, 0]]}
args:
  x: {dtypes: [numbers, bool], shape: [S]}
  axis: {axis: x, values: [0, -2, -1, null], default: null}
where: ["axis is None or x.shape[axis] == 1"]
real_sizes: [{S: [1, 129, 1, 255]}]
reference: shapes.squeeze
calls:
  torch: torch.squeeze(x) if axis is None else torch.squeeze(x, axis)
  paddle: paddle.squeeze(x, axis)
  mindspore: mindspore.ops.squeeze(x, axis)
  jax: jax.numpy.squeeze(x, axis=axis)
examples:
  - {x: [[1], [2]], expect: [1, 2]}
