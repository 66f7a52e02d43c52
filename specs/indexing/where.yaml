op: where
aliases: [mindspore.ops.select, jax.lax.select]
summary: Elements of x where the condition holds, and of y elsewhere.
kind: movement
dims:
  C: [[3, 5], [5], [], [2, 1, 1]]
  X: [[3, 5], [3, 1], [], [0, 1, 5]]
  Y: [[3, 5], [1, 5], []]
args:
  condition: {dtype: bool, shape: [C]}
  x: {dtypes: [numbers, bool], shape: [X]}
  y: {shape: [Y], scalar: true}
where: ["len(C) < 3 or len(X) < 3"]  # Those two shapes do not broadcast.
real_sizes:
  standard:
    - {C: [129, 255], X: [129, 255], Y: [129, 255]}
    - {C: [4099, 33], X: [4099, 33], Y: [1, 33]}
  deep:
    - {C: [1031, 1025], X: [1031, 1025], Y: [1031, 1025]}
long_broadcasts: [{C: [2053, 16], X: [16], Y: [2053, 16]}, {C: [2053, 16], X: [2053, 16], Y: [16]}]
reference: masks.where
calls:
  torch: torch.where(condition, x, y)
  paddle: paddle.where(condition, x, y)
  mindspore: mindspore.ops.where(condition, x, y)
  jax: jax.numpy.where(condition, x, y)
invalid:
  - {y: [3, 4]}
examples:
  - {condition: [true, false], x: [1, 2], y: [3, 4], expect: [1, 4]}
