op: cumulative_prod
summary: Running products along an axis.
kind: reduction
dims:  # a longer product leaves the range of float32
  S: [[3, 4, 5], [19], [2, 0], [0, 3], [1], [2, 67], [5, 1], [2, 3, 2, 4]]
args:
  x: {dtypes: [numbers, bool], shape: [S]}
  axis: {axis: x}
output: sum
real_sizes: [{S: [129, 33]}, {S: [65603, 3], axis: -1}]
reference: scans.cumulative_prod
calls:
  torch: torch.cumprod(x, axis)
  paddle: paddle.cumprod(x, axis)
  mindspore: mindspore.ops.cumprod(x, axis)
  jax: jax.numpy.cumprod(x, axis=axis)
conventions:
  same_integers:
    summary: Integers are multiplied in their own dtype.
    source: >-
      The docstrings of paddle.cumprod in 3.3.1, which offers `dtype` against overflow, and of jax.numpy.cumprod in
      0.10.2.
    frameworks: [paddle, jax]
    dtypes: same
examples:
  - {x: [2, 3, 4], axis: 0, expect: [2, 6, 24]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: [reals, bool], shape: [S]}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16, int32, int8]}
    where: [dtype in floats or x.dtype not in floats]
    converts_to: dtype
    output: dtype
    conventions: {same_integers: null}
    real_sizes: [{S: [129, 33]}]
    calls:
      torch: torch.cumprod(x, axis, dtype=dtype)
      paddle: paddle.cumprod(x, axis, dtype=dtype)
      mindspore: mindspore.ops.cumprod(x, axis, dtype=dtype)
      jax: jax.numpy.cumprod(x, axis, dtype=dtype)
    examples:
      - {x: [100, 100], axis: 0, dtype: float32, expect: [100, 10000]}
