op: unstack
summary: The slices along an axis, each without that axis.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, default: 0}
where: ["0 < x.shape[axis] < 20"]
reference: shapes.unstack
calls:
  torch: torch.unbind(x, dim=axis)
  paddle: {function: "paddle.unstack(x, axis=axis)", unbind: "paddle.unbind(x, axis=axis)"}
  mindspore: mindspore.ops.unstack(x, axis=axis)
  jax: jax.numpy.unstack(x, axis=axis)
examples:
  - {x: [[1, 2], [3, 4]], axis: 1, expect: [[1, 3], [2, 4]]}
