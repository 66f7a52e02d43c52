op: concat
aliases: [concatenate]
summary: Joins tensors along an axis that they have.
kind: movement
args:
  tensors: {dtypes: [numbers, bool], count: [3, 1, 4], vary: axis}
  axis: {axis: tensors, default: 0}
reference: shapes.concat
calls:
  torch: torch.cat(tensors, dim=axis)
  paddle: paddle.concat(tensors, axis=axis)
  mindspore: mindspore.ops.cat(tensors, axis=axis)
  jax: jax.numpy.concat(tensors, axis=axis)
invalid:
  - {tensors: [[2, 3], [4, 5]]}
