op: index_select
summary: The slices along an axis that a vector of indices names.
kind: movement
dims: {K: [7, 1, 0]}
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  index: {index: "x.shape[axis]", shape: [K]}
reference: indexing.index_select
calls:
  torch: torch.index_select(x, axis, index)
  paddle:
    function: paddle.index_select(x, index, axis)
    gather: paddle.gather(x, index, axis)
  mindspore:
    function: mindspore.ops.index_select(x, axis, index)
    gather: mindspore.ops.gather(x, index, axis)
  jax: jax.numpy.take(x, index, axis=axis)
examples:
  - {x: [[1, 2], [3, 4]], axis: 0, index: [1, 1, 0], expect: [[3, 4], [3, 4], [1, 2]]}
