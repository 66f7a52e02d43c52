op: sum
aliases: [reduce_sum]
summary: The sum along axes.
kind: reduction
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
  keepdims: {values: [false, true], default: false}
output: sum
reference: reductions.total
calls:
  torch:
    function: torch.sum(x, axis, keepdims)
    method: x.sum(axis, keepdims)
  paddle:
    function: paddle.sum(x, axis=axis, keepdim=keepdims)
    method: x.sum(axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.sum(x, axis, keepdims)
  jax: jax.numpy.sum(x, axis=axis, keepdims=keepdims)
conventions:
  narrow_integers:
    summary: Integers narrower than int32 are summed in their own dtype.
    source: The docstring of paddle.sum in 3.3.1.
    frameworks: [paddle]
    when: x.dtype in (int8, uint8, int16)
    dtypes: same
examples:
  - {x: [[1, 2, 3], [4, 5, 9]], axis: 1, expect: [6, 18]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: [reals, bool]}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16, int32, int8]}
    where: [dtype in floats or x.dtype not in floats]
    converts_to: dtype
    output: dtype
    conventions: {narrow_integers: null}
    calls:
      torch: torch.sum(x, axis, keepdims, dtype=dtype)
      paddle: paddle.sum(x, axis=axis, keepdim=keepdims, dtype=dtype)
      mindspore: mindspore.ops.sum(x, axis, keepdims, dtype=dtype)
      jax: jax.numpy.sum(x, axis=axis, keepdims=keepdims, dtype=dtype)
    examples:
      - {x: [257, 1.5], dtype: bfloat16, expect: 258}
