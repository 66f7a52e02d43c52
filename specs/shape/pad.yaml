op: pad
summary: Extends the axes after batch and channel. The widths come in pairs, from the last axis backwards.
kind: movement
dims: {N: [2, 1, 0], S: [[4, 5], [6], [3, 4, 3]]}
args:
  x: {dtypes: [float16, float32, float64, complex64, int32, int64], shape: [N, 2, S]}
  widths: {values: ["=[1, 2, 2, 0, 0, 1][:2 * len(S)]", "=[0] * 2 * len(S)", "=[S[-1] - 1, 0] + [1] * (2 * len(S) - 2)"]}
  mode: {values: [constant, reflect, replicate, circular], default: constant}
  value: {values: [0, "=2**24 + 1 if x.dtype in ints else 0.1", "=-3 if x.dtype in ints else -inf"], default: 0}
where: ["mode == 'constant' or value == 0"]
reference: shapes.pad
calls:
  torch: torch.nn.functional.pad(x, widths, mode=mode, value=value)
  paddle: paddle.nn.functional.pad(x, widths, mode=mode, value=value)
  mindspore: mindspore.ops.pad(x, widths, mode=mode, value=value) if mode == "constant" else mindspore.ops.pad(x, widths, mode)
  jax:
    call: >-
      jax.numpy.pad(x, [(0, 0)] * 2 + [widths[i:i + 2] for i in range(len(widths) - 2, -1, -2)], constant_values=value)
      if mode == 'constant' else jax.numpy.pad(x, [(0, 0)] * 2 + [widths[i:i + 2] for i in range(len(widths) - 2, -1,
      -2)], mode=mode)
    rename: {mode: {replicate: edge, circular: wrap}}
conventions:
  not_empty:
    summary: An empty result is refused.
    source: An explicit check in PadV3 in 2.10.0, whose message says so.
    frameworks: [mindspore]
    when: x.size == 0
    refuses: output size must be greater than 0
  four_axes:
    summary: Reflection takes at most four axes.
    source: The docstring of mindspore.ops.pad in 2.10.0.
    frameworks: [mindspore]
    when: mode == 'reflect' and x.ndim > 4
    refuses: must be less than or equal to 4
examples:
  - {x: [[[1, 2, 3]]], widths: [2, 1], mode: reflect, expect: [[[3, 2, 1, 2, 3, 2]]]}
  - {x: [[[1, 2, 3]]], widths: [2, 1], mode: circular, expect: [[[2, 3, 1, 2, 3, 1]]]}
  - {x: [[[1, 2, 3]]], widths: [2, 1], mode: replicate, expect: [[[1, 1, 1, 2, 3, 3]]]}
