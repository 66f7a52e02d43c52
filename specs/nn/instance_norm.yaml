op: instance_norm
summary: Standardises each channel of each sample, then scales and shifts it.
kind: normalisation
non_finite: loose  # An infinite weight may be distributed over x - mean.
dims: {N: [2, 1], C: [3, 1], S: [[3, 4], [19], [2, 3, 2], [2, 2050]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  weight: {shape: [C], optional: true}
  bias: {shape: [C], optional: true}
  eps: {values: [1e-5, 0.1], default: 1e-5}
reference: norm_layers.instance_norm
calls: &calls
  torch: torch.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
  paddle: paddle.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)
  mindspore:
    call: mindspore.nn.InstanceNorm2d(x.shape[1], eps, gamma_init=weight, beta_init=bias)(x)
    when: x.ndim == 4 and weight is not None and bias is not None and weight.dtype == float32
    copies: [weight, bias]
    absent: It has only the layers nn.InstanceNorm1d to 3d, for GPUs.
    devices: gpu
  jax:
    call: jax.nn.standardize(x, tuple(range(2, x.ndim)), epsilon=eps, algorithm="stable")
    times: weight
    plus: bias
    along: 1
examples:
  - {x: [[[2, 4]]], expect: [[[-0.999995, 0.999995]]]}
  - {x: [[[1, 7]]], weight: [5], bias: [1], eps: 16.0, expect: [[[-2, 4]]]}
variants:
  float32_weights:
    summary: Half-precision input with float32 weights and biases, as in mixed-precision training.
    when: x.dtype in (float16, bfloat16) and weight is not None and weight.dtype == float32
    args:
      x: {dtypes: [float16, bfloat16], shape: [N, C, S]}
      weight: {dtype: float32, shape: [C]}
      bias: {dtype: float32, shape: [C]}
    calls:
      <<: *calls
      jax: {absent: "jax.nn.standardize has no weights, and a product with float32 ones is float32."}
