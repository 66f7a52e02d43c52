op: group_norm
aliases: [native_group_norm]
summary: Standardises each sample over groups of channels, then scales and shifts each channel.
kind: normalisation
non_finite: loose  # An infinite weight may be distributed over x - mean.
dims: {N: [2, 1, 0], C: [3, 1], S: [[3, 4], [19], [2, 3, 2], [2, 2050]]}
args:
  x: {dtypes: floats, shape: [N, C * num_groups, S]}
  num_groups: {values: [2, 1]}
  weight: {shape: [C * num_groups], optional: true}
  bias: {shape: [C * num_groups], optional: true}
  eps: {values: [1e-5, 0.1], default: 1e-5}
reference: norm_layers.group_norm
calls: &calls
  torch: torch.nn.functional.group_norm(x, num_groups, weight=weight, bias=bias, eps=eps)
  paddle: paddle.nn.functional.group_norm(x, num_groups, weight=weight, bias=bias, epsilon=eps)
  mindspore: mindspore.ops.group_norm(x, num_groups, weight=weight, bias=bias, eps=eps)
  jax:
    call: jax.nn.standardize(x, tuple(range(2, x.ndim)), epsilon=eps, algorithm="stable")
    when: num_groups > 0
    layout: {x: &groups N (G C) ... -> N G C ..., weight: (G C) -> G C, bias: (G C) -> G C, out: *groups}
    axis_sizes: {G: num_groups}
    times: weight
    plus: bias
    along: 1
invalid:
  - {num_groups: 4}
examples:
  - {x: [[[2], [4]]], num_groups: 1, expect: [[[-0.999995], [0.999995]]]}
  - {x: [[[1], [7]]], num_groups: 1, weight: [5, 10], bias: [0, 1], eps: 16.0, expect: [[[-3], [7]]]}
variants:
  float32_weights:
    summary: Half-precision input with float32 weights and biases, as in mixed-precision training.
    when: x.dtype in (float16, bfloat16) and weight is not None and weight.dtype == float32
    args:
      x: {dtypes: [float16, bfloat16], shape: [N, C * num_groups, S]}
      weight: {dtype: float32, shape: [C * num_groups]}
      bias: {dtype: float32, shape: [C * num_groups]}
    calls:
      <<: *calls
      jax: {absent: "jax.nn.standardize has no weights, and a product with float32 ones is float32."}
