op: mean
aliases: [reduce_mean]
summary: The arithmetic mean along axes; NaN where there is no element.
kind: reduction
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
  keepdims: {values: [false, true], default: false}
output: float
reference: reductions.mean
calls:
  torch: torch.mean(x, axis, keepdims)
  paddle: paddle.mean(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.mean(x, axis, keepdims)
  jax: jax.numpy.mean(x, axis=axis, keepdims=keepdims)
examples:
  - {x: [[1, 2, 3], [4, 5, 9]], axis: 1, expect: [2, 6]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: reals}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16]}
    converts_to: dtype
    output: dtype
    calls:
      torch: torch.mean(x, axis, keepdims, dtype=dtype)
      paddle: paddle.mean(x, axis=axis, keepdim=keepdims, dtype=dtype)
      mindspore: mindspore.mint.mean(x, axis, keepdims, dtype=dtype)
      jax: jax.numpy.mean(x, axis=axis, keepdims=keepdims, dtype=dtype)
    examples:
      - {x: [1, 2], dtype: float32, expect: 1.5}
