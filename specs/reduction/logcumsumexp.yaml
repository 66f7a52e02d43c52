op: logcumsumexp
summary: The logarithm of the running sum of exponentials along an axis.
kind: reduction
args:
  x: {dtypes: reals}
  axis: {axis: x}
real_sizes:
  standard:
    - {x: [65, 129]}
    - {x: [2, 4099]}
  deep:
    - {x: [2, 50257]}
    - {x: [4099, 16]}
output: float
reference: scans.logcumsumexp
atol: absolute
calls:
  torch: torch.logcumsumexp(x, axis)
  paddle: paddle.logcumsumexp(x, axis)
  mindspore: mindspore.ops.logcumsumexp(x, axis)
  jax: jax.lax.cumlogsumexp(x, axis + x.ndim if axis < 0 else axis)
examples:
  - {x: [1, 1], axis: 0, expect: [1, 1.6931471805599453]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: floats}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16]}
    converts_to: dtype
    output: dtype
    calls:
      torch: {absent: It has no such argument.}
      paddle: paddle.logcumsumexp(x, axis, dtype=dtype)
      mindspore: {absent: It has no such argument.}
      jax: {absent: It has no such argument.}
    examples:
      - {x: [0, 0], axis: 0, dtype: float32, expect: [0, 0.693147]}
