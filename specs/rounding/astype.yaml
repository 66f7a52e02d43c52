op: astype
summary: Converts to another dtype. Floats are truncated to integers, and rounded to the nearest narrower float.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
  dtype: {type: dtype, values: [float16, int32, bool, float64, bfloat16, float32]}
output: dtype
reference: rounding.astype
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch: x.to(dtype)
  paddle: paddle.cast(x, dtype)
  mindspore: mindspore.ops.cast(x, dtype)
  jax: jax.numpy.astype(x, dtype)
examples:
  - {x: [1.9, -1.9], dtype: int32, expect: [1, -1]}
