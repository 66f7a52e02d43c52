op: argmin
summary: The index of the first smallest value. NaN is smaller than any number.
kind: movement
args:
  x: {dtypes: [reals, bool]}
  axis: {axis: x, values: [-1, 0, 1, null], default: null}
  keepdims: {values: [false, true], default: false}
where: ["(x.size if axis is None else x.shape[axis]) > 0"]
output: index
reference: searching.argmin
calls:
  torch: torch.argmin(x, dim=axis, keepdim=keepdims)
  paddle: paddle.argmin(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.argmin(x, axis=axis, keepdims=keepdims)
  jax: jax.numpy.argmin(x, axis=axis, keepdims=keepdims)
examples:
  - {x: [[4, 8, 3], [2, 9, 2]], axis: 1, expect: [2, 0]}
