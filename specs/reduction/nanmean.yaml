op: nanmean
summary: The mean along an axis of the elements that are not NaN.
kind: reduction
args:
  x: {dtypes: [floats, complex], make: reductions.with_gaps}
  axis: {axis: x, values: [-1, 0, 1, null], default: null}
  keepdims: {values: [false, true], default: false}
reference: reductions.nanmean
calls:
  torch: torch.nanmean(x, axis, keepdims)
  paddle: paddle.nanmean(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.nanmean(x, axis, keepdims)
  jax: jax.numpy.nanmean(x, axis=axis, keepdims=keepdims)
examples:
  - {x: [[1, nan, 4], [nan, nan, nan], [inf, 2, nan]], axis: 1, expect: [2.5, nan, inf]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: floats, make: reductions.with_gaps}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16]}
    converts_to: dtype
    output: dtype
    calls:
      torch: torch.nanmean(x, axis, keepdims, dtype=dtype)
      paddle: {absent: It has no such argument.}
      mindspore: mindspore.ops.nanmean(x, axis, keepdims, dtype=dtype)
      jax: jax.numpy.nanmean(x, axis=axis, keepdims=keepdims, dtype=dtype)
    examples:
      - {x: [1, nan, 4], dtype: float32, expect: 2.5}
