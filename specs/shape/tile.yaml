op: tile
summary: Repeats a whole tensor along each axis.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  repetitions: {values: [[2, 3], [3], [2, 1, 1, 2], [0, 2]]}
long_broadcasts: [{x: [16], repetitions: [2053, 1]}]
reference: shapes.tile
calls:
  torch: torch.tile(x, repetitions)
  paddle: paddle.tile(x, repetitions)
  mindspore: mindspore.ops.tile(x, tuple(repetitions))
  jax: jax.numpy.tile(x, repetitions)
examples:
  - {x: [1, 2], repetitions: [2, 2], expect: [[1, 2, 1, 2], [1, 2, 1, 2]]}
