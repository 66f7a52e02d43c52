op: cross
summary: The cross products of three-element vectors along an axis.
kind: product
dims: {A: [[4], [], [3, 2], [0]], B: [[], [2], [3]]}
args:
  x: {dtypes: numbers, shape: [A, 3, B]}
  y: {shape: x.shape}
  axis: {axis: x}
where: ["x.shape[axis] == 3"]
reference: products.cross
calls:
  torch: torch.linalg.cross(x, y, dim=axis)
  paddle: paddle.cross(x, y, axis=axis)
  mindspore: mindspore.ops.cross(x, y, dim=axis)
  jax: jax.numpy.linalg.cross(x, y, axis=axis)
invalid:
  - {x: [2, 4], y: [2, 4]}
examples:
  - {x: [1, 2, 3], y: [4, 5, 6], axis: 0, expect: [-3, 6, -3]}
