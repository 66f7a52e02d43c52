op: softmin
summary: softmax of -x along an axis.
kind: normalisation
args:
  x: {dtypes: floats}
  axis: {axis: x}
reference: gates.softmin
calls:
  torch: torch.nn.functional.softmin(x, axis)
  paddle: {absent: Paddle has no softmin.}
  mindspore: mindspore.ops.softmin(x, axis)
  jax: {absent: It has no such operator.}
examples:
  - {x: [0, 1], axis: 0, expect: [0.7310585786300049, 0.2689414213699951]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: floats}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16]}
    converts_to: dtype
    output: dtype
    calls:
      torch: torch.nn.functional.softmin(x, axis, dtype=dtype)
      paddle: {absent: Paddle has no softmin.}
      mindspore: mindspore.ops.softmin(x, axis, dtype=dtype)
      jax: {absent: It has no such operator.}
    examples:
      - {x: [0, 1], axis: 0, dtype: float32, expect: [0.731059, 0.268941]}
