op: broadcast_to
aliases: [expand_as]
summary: Repeats a tensor along its axes of size 1 and along new leading ones.
kind: movement
dims: {S: [[3, 1], [1], [], [1, 4, 1], [0, 1]], N: [5, 1, 0, 6000], Lead: [[], [2]]}
args:
  x: {dtypes: [numbers, bool], shape: [S]}
  shape: {values: ["=Lead + [N if size == 1 else size for size in x.shape]"]}
real_sizes: [{S: [129, 1], N: 255}, {S: [1, 33], N: 4099}]
reference: shapes.broadcast_to
calls:
  torch: {function: "torch.broadcast_to(x, shape)", expand: x.expand(shape)}
  paddle: {expand: "paddle.expand(x, shape)", function: "paddle.broadcast_to(x, shape)"}
  mindspore: mindspore.ops.broadcast_to(x, tuple(shape))
  jax: jax.numpy.broadcast_to(x, shape)
invalid:
  - {shape: [4, 5]}
examples:
  - {x: [[1], [2]], shape: [2, 2], expect: [[1, 1], [2, 2]]}
