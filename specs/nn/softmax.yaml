op: softmax
aliases: [Softmax2d]
summary: exp(x), scaled to sum to 1 along an axis.
kind: normalisation
args:
  x: {dtypes: floats}
  axis: {axis: x}
reference: gates.softmax
calls:
  torch: torch.softmax(x, axis)
  paddle: paddle.nn.functional.softmax(x, axis)
  mindspore: mindspore.ops.softmax(x, axis)
  jax: jax.nn.softmax(x, axis)
examples:
  - {x: [0, 1], axis: 0, expect: [0.2689414213699951, 0.7310585786300049]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: floats}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16]}
    converts_to: dtype
    output: dtype
    calls:
      torch: torch.softmax(x, axis, dtype=dtype)
      paddle: paddle.nn.functional.softmax(x, axis, dtype=dtype)
      mindspore: mindspore.ops.softmax(x, axis, dtype=dtype)
      jax: {absent: It has no such argument.}
    examples:
      - {x: [0, 1], axis: 0, dtype: float32, expect: [0.268941, 0.731059]}
