op: rot90
summary: Turns by quarters in the plane of two axes, from the first towards the second.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  k: {values: [1, 2, -1, 4]}
  axes: {axis: x, values: [[0, 1], [-1, 0]]}
reference: shapes.rot90
calls:
  torch: torch.rot90(x, k, axes)
  paddle: paddle.rot90(x, k, axes)
  mindspore: mindspore.ops.rot90(x, k, axes)
  jax: jax.numpy.rot90(x, k, tuple(axes))
invalid:
  - {axes: [1, 1]}
examples:
  - {x: [[1, 2], [3, 4]], k: 1, axes: [0, 1], expect: [[2, 4], [1, 3]]}
