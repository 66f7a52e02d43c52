op: take_along_axis
aliases: [GatherD, index_sample]
summary: From each line along an axis, the elements at that line's own indices.
kind: movement
dims: {K: [7, 1, 0]}
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  index: {index: "x.shape[axis]", shape: ["x.shape[:axis]", K, "x.shape[axis:][1:]"]}
reference: indexing.take_along_axis
calls:
  torch:
    gather: torch.gather(x, axis, index)
    function: torch.take_along_dim(x, index, axis)
  paddle: paddle.take_along_axis(x, index, axis)
  mindspore: mindspore.ops.gather_elements(x, axis, index)
  jax: jax.numpy.take_along_axis(x, index, axis)
examples:
  - {x: [[1, 2], [3, 4]], axis: 1, index: [[0, 0], [1, 0]], expect: [[1, 1], [4, 3]]}
