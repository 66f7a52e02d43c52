op: nansum
summary: The sum along axes of the elements that are not NaN.
kind: reduction
args:
  x: {dtypes: [numbers, bool], make: reductions.with_gaps}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
  keepdims: {values: [false, true], default: false}
output: sum
reference: reductions.nansum
calls:
  torch: torch.nansum(x, axis, keepdims)
  paddle: paddle.nansum(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.nansum(x, axis, keepdims)
  jax:
    function: jax.numpy.nansum(x, axis=axis, keepdims=keepdims)
    tuple:
      call: jax.numpy.nansum(x, axis=tuple(axis), keepdims=keepdims)
      when: axis == [0, 2]
examples:
  - {x: [[1, nan, 4], [nan, nan, nan], [inf, 2, nan]], axis: 1, expect: [5, 0, inf]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: [reals, bool], make: reductions.with_gaps}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16, int32, int8]}
    where: [dtype in floats or x.dtype not in floats]
    converts_to: dtype
    output: dtype
    calls:
      torch: torch.nansum(x, axis, keepdims, dtype=dtype)
      paddle: paddle.nansum(x, axis=axis, keepdim=keepdims, dtype=dtype)
      mindspore: mindspore.ops.nansum(x, axis, keepdims, dtype=dtype)
      jax: {call: "jax.numpy.nansum(x, axis=axis, keepdims=keepdims, dtype=dtype)", when: "axis != [0, 2]"}
    examples:
      - {x: [1, nan, 4], dtype: float32, expect: 5}
