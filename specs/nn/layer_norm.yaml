op: layer_norm
aliases: [native_layer_norm]
summary: Standardises over the last axes, then scales and shifts.
kind: normalisation
dims: {B: [[3], [2, 3], [0]], S: [[19], [3, 4], [1], [4099]]}
args:
  x: {dtypes: floats, shape: [B, S]}
  normalized_shape: {values: [=S]}
  weight: {shape: [S], optional: true}
  bias: {shape: [S], optional: true}
  eps: {values: [1e-5, 1e-3, 0.1], default: 1e-5}
reference: norm_layers.layer_norm
calls: &calls
  torch: torch.nn.functional.layer_norm(x, normalized_shape, weight=weight, bias=bias, eps=eps)
  paddle:
    call: paddle.nn.functional.layer_norm(x, normalized_shape, weight=weight, bias=bias, epsilon=eps)
    layout: {weight: &flat '="... -> (...)" if len(normalized_shape) > 1 else None', bias: *flat}
  mindspore:
    when: weight is not None and bias is not None
    # The primitive's own default for eps is 1e-7, so it is always given one.
    call: >-
      mindspore.ops.LayerNorm(x.ndim - len(normalized_shape), x.ndim - len(normalized_shape), float(eps))(x, weight, bias)[0]
  jax:
    call: jax.nn.standardize(x, tuple(range(-len(normalized_shape), 0)), epsilon=eps, algorithm="stable")
    times: weight
    plus: bias
conventions:
  small_eps:
    summary: eps may be 0.001 at most.
    source: An explicit check in Paddle's layer_norm in 3.3.1, whose message says so.
    frameworks: [paddle]
    when: eps > 0.001
    refuses: should be between ?0.0 and 0.001
invalid:
  - {weight: [7]}
examples:
  - {x: [[2, 4]], normalized_shape: [2], expect: [[-0.999995, 0.999995]]}
  - {x: [[1, 7]], normalized_shape: [2], weight: [5, 10], bias: [0, 1], eps: 16.0, expect: [[-3, 7]]}
variants:
  float32_weights:
    summary: Half-precision input with float32 weights and biases, as in mixed-precision training.
    when: x.dtype in (float16, bfloat16) and weight is not None and weight.dtype == float32
    args:
      x: {dtypes: [float16, bfloat16], shape: [B, S]}
      weight: {dtype: float32, shape: [S]}
      bias: {dtype: float32, shape: [S]}
    calls:
      <<: *calls
      jax: {absent: "jax.nn.standardize has no weights, and a product with float32 ones is float32."}
