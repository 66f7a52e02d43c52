op: stack
summary: Joins tensors of one shape along a new axis.
kind: movement
args:
  tensors: {dtypes: [numbers, bool], count: [3, 1]}
  axis: {axis: tensors, extra: 1, default: 0}
reference: shapes.stack
calls:
  torch: torch.stack(tensors, dim=axis)
  paddle: paddle.stack(tensors, axis=axis)
  mindspore: mindspore.ops.stack(tensors, axis=axis)
  jax: jax.numpy.stack(tensors, axis=axis)
invalid:
  - {tensors: [[2, 3], [2, 4]]}
examples:
  - {tensors: [[1, 2], [3, 4]], axis: 1, expect: [[1, 3], [2, 4]]}
