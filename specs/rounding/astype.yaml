op: astype
aliases: [convert_element_type, type_as]
summary: Converts to another dtype. Floats are truncated to integers, and rounded to the nearest narrower float.
kind: elementwise
args:
  x: {dtypes: [numbers, bool, float8]}
  dtype: {type: dtype, values: [float16, int32, bool, float64, bfloat16, float32]}
output: dtype
reference: rounding.astype
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch: x.to(dtype)
  paddle:
    function: paddle.cast(x, dtype)
    inplace: x.cast_(dtype)
  mindspore: mindspore.ops.cast(x, dtype)
  jax: jax.numpy.astype(x, dtype)
examples:
  - {x: [1.9, -1.9], dtype: int32, expect: [1, -1]}
variants:
  float8:
    summary: To float8. Beyond its range, float8_e5m2 has infinities and float8_e4m3fn has NaN.
    when: dtype in float8
    args:
      # Ties between two numbers of each type, its largest number, and where it overflows and underflows.
      x:
        dtypes: [floats, float8, int32]
        points: [1.0625, 1.1875, 1.125, 1.375, 448, 464, 57344, 61440, =2.0 ** -10, =2.0 ** -17]
        grad: false
      dtype: {type: dtype, values: [float8_e4m3fn, float8_e5m2]}
    calls:
      torch: x.to(dtype)
      paddle: paddle.cast(x, dtype)
      mindspore: {absent: It cannot hand a float8 tensor to numpy.}
      jax: jax.numpy.astype(x, dtype)
    conventions:
      saturates:
        summary: A value beyond the range, even an infinite one, becomes the largest number of its sign.
        source: The ONNX operator Cast, whose attribute `saturate` is true by default.
        reference: rounding.astype_saturating
    examples:
      - {x: [1.1, 1.0625, 300, 464], dtype: float8_e4m3fn, expect: [1.125, 1, 288, 448]}
      - {x: [1.125, 1.375, 300, 1e-5], dtype: float8_e5m2, expect: [1, 1.5, 320, 1.52587890625e-5]}
      - {x: [nan, inf, -inf, -0.0, 61440], dtype: float8_e5m2}
