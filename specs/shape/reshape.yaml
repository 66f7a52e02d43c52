op: reshape
aliases: [view, view_as]
summary: The same elements in row-major order, in another shape. One size may be -1.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  shape: {values: ["=list(reversed(x.shape))", [-1], [2, -1, 1], "=[1, x.size]"]}
where: ["-1 not in shape or x.size % prod(shape) == 0"]
reference: shapes.reshape
calls:
  torch: torch.reshape(x, shape)
  paddle: paddle.reshape(x, shape)
  mindspore: mindspore.ops.reshape(x, tuple(shape))
  jax: jax.numpy.reshape(x, shape)
invalid:
  - {shape: [7, 7]}
  - {shape: [-1, -1]}
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], shape: [3, -1], expect: [[1, 2], [3, 4], [5, 6]]}
