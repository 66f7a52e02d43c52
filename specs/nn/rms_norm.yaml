op: rms_norm
summary: Divides by the root mean square over the last axes, then scales.
kind: normalisation
dims: {B: [[3], [2, 3], [0]], S: [[19], [3, 4], [1], [4099]]}
args:
  x: {dtypes: floats, shape: [B, S]}
  normalized_shape: {values: [=S]}
  weight: {shape: [S], optional: true}
  eps: {values: [1e-5, 0.1]}
reference: norm_layers.rms_norm
calls: &calls
  torch: torch.nn.functional.rms_norm(x, normalized_shape, weight=weight, eps=eps)
  paddle:
    absent: Its kernel is for CUDA only.
    devices: gpu
    call: paddle.nn.functional.rms_norm(x, normalized_shape, weight=weight, eps=eps)[0]
  mindspore:
    absent: Its kernel is for Ascend only.
    devices: ascend
    when: weight is not None
    call: mindspore.ops.rms_norm(x, weight, eps)[0]
  jax: {absent: It has no such operator.}
examples:
  - {x: [[1, 7]], normalized_shape: [2], weight: [3, 6], eps: 11.0, expect: [[0.5, 7]]}
variants:
  float32_weights:
    summary: Half-precision input with float32 weights, as in mixed-precision training.
    when: x.dtype in (float16, bfloat16) and weight is not None and weight.dtype == float32
    args:
      x: {dtypes: [float16, bfloat16], shape: [B, S]}
      weight: {dtype: float32, shape: [S]}
    calls: *calls
