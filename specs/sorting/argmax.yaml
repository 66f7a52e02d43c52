op: argmax
summary: The index of the first largest value. NaN is larger than any number.
kind: movement
args:
  x: {dtypes: [reals, bool]}
  axis: {axis: x, values: [-1, 0, 1, null], default: null}
  keepdims: {values: [false, true], default: false}
where: ["(x.size if axis is None else x.shape[axis]) > 0"]
output: index
reference: searching.argmax
calls:
  torch: torch.argmax(x, dim=axis, keepdim=keepdims)
  paddle: paddle.argmax(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.argmax(x, dim=axis, keepdim=keepdims)
  jax: jax.numpy.argmax(x, axis=axis, keepdims=keepdims)
examples:
  - {x: [[1, 8, 3], [9, 2, 9]], axis: 1, expect: [1, 0]}
