op: log_softmax
summary: The logarithm of softmax along an axis.
kind: normalisation
args:
  x: {dtypes: floats}
  axis: {axis: x}
reference: gates.log_softmax
calls:
  torch: torch.log_softmax(x, axis)
  paddle: paddle.nn.functional.log_softmax(x, axis)
  mindspore: mindspore.ops.log_softmax(x, axis)
  jax: jax.nn.log_softmax(x, axis)
examples:
  - {x: [3, 3], axis: 0, expect: [-0.6931471805599453, -0.6931471805599453]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: floats}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16]}
    converts_to: dtype
    output: dtype
    calls:
      torch: torch.log_softmax(x, axis, dtype=dtype)
      paddle: paddle.nn.functional.log_softmax(x, axis, dtype=dtype)
      mindspore:
        call: mindspore.mint.special.log_softmax(x, axis, dtype=dtype)
        absent: The function that takes a dtype has no kernel for the CPU.
        devices: ascend
      jax: {absent: It has no such argument.}
    examples:
      - {x: [3, 3], axis: 0, dtype: float32, expect: [-0.693147, -0.693147]}
