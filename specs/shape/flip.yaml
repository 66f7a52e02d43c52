op: flip
aliases: [fliplr, flipud, reverse, rev]
summary: Reverses the order of the elements along axes.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axes: {axis: x, values: [[-1], [0], [0, 2], [1, 0]]}
reference: shapes.flip
calls:
  torch: torch.flip(x, axes)
  paddle: paddle.flip(x, axes)
  mindspore: mindspore.ops.flip(x, axes)
  jax: jax.numpy.flip(x, axes)
examples:
  - {x: [[1, 2], [3, 4]], axes: [0], expect: [[3, 4], [1, 2]]}
