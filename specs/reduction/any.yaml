op: any
aliases: [ReduceAny]
summary: Whether any element along axes is other than zero.
kind: reduction
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
  keepdims: {values: [false, true], default: false}
output: bool
reference: reductions.some
accuracy: exact
calls:
  torch: torch.any(x, axis, keepdims)
  paddle: paddle.any(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.any(x, axis, keepdims)
  jax: jax.numpy.any(x, axis=axis, keepdims=keepdims)
conventions:
  keeps_uint8:
    summary: For uint8 the result is uint8.
    source: The docstring of torch.any in 2.13.0.
    frameworks: [torch]
    when: x.dtype == uint8
    dtypes: uint8
examples:
  - {x: [[1, 0], [1, 1], [0, 0]], axis: 1, expect: [1, 1, 0]}
