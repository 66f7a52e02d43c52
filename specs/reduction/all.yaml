op: all
aliases: [ReduceAll]
summary: Whether every element along axes is other than zero.
kind: reduction
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
  keepdims: {values: [false, true], default: false}
output: bool
reference: reductions.every
accuracy: exact
calls:
  torch: torch.all(x, axis, keepdims)
  paddle: paddle.all(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.all(x, axis, keepdims)
  jax: jax.numpy.all(x, axis=axis, keepdims=keepdims)
conventions:
  keeps_uint8:
    summary: For uint8 the result is uint8.
    source: The docstring of torch.all in 2.13.0.
    frameworks: [torch]
    when: x.dtype == uint8
    dtypes: uint8
examples:
  - {x: [[1, 0], [1, 1], [0, 0]], axis: 1, expect: [0, 1, 0]}
