op: pad
aliases: [constant_pad_nd, MirrorPad, PadV3]
summary: Extends the axes after batch and channel. The widths come in pairs, from the last axis backwards.
kind: movement
dims: {N: [2, 1, 0], S: [[4, 5], [6], [3, 4, 3]]}
args:
  x: {dtypes: [numbers, bool], shape: [N, 2, S]}
  widths: {values: ["=[1, 2, 2, 0, 0, 1][:2 * len(S)]", "=[0] * 2 * len(S)", "=[S[-1] - 1, 0] + [1] * (2 * len(S) - 2)"]}
  mode: {values: [constant, reflect, replicate, circular], default: constant}
  value:
    values:
      - 0
      - =2**24 + 1 if x.dtype in (int32, int64) else 100 if x.dtype in ints else 1 if x.dtype == 'bool' else 0.1
      - =1 if x.dtype in (uint8, 'bool') else -3 if x.dtype in ints else -inf
    default: 0
where: ["mode == 'constant' or value == 0"]
reference: shapes.pad
calls:
  torch: &torch torch.nn.functional.pad(x, widths, mode=mode, value=value)
  paddle: &paddle paddle.nn.functional.pad(x, widths, mode=mode, value=value)
  mindspore: &mindspore >-
    mindspore.ops.pad(x, widths, mode=mode, value=value) if mode == "constant" else mindspore.ops.pad(x, widths, mode)
  jax: &jax
    call: >-
      jax.numpy.pad(x, [(0, 0)] * 2 + [widths[i:i + 2] for i in range(len(widths) - 2, -1, -2)], constant_values=value)
      if mode == 'constant' else jax.numpy.pad(x, [(0, 0)] * 2 + [widths[i:i + 2] for i in range(len(widths) - 2, -1,
      -2)], mode=mode)
    rename: {mode: {replicate: edge, circular: wrap}}
conventions:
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
variants:
  channels_last:
    summary: The channels after the other axes.
    dims: {N: [2, 1]}
    args:
      x: {shape: [N, S, 2]}
      data_format: {values: ["=('NLC', 'NHWC', 'NDHWC')[len(S) - 1]"]}
    real_sizes: [{S: [65, 67]}]
    calls:
      torch:
        <<: &channels_first
          when: data_format[-1] == 'C'
          layout: {x: N ... C -> N C ..., out: N ... C -> N C ...}
        call: *torch
      paddle: paddle.nn.functional.pad(x, widths, mode=mode, value=value, data_format=data_format)
      mindspore: {<<: *channels_first, call: *mindspore}
      jax: {<<: [*channels_first, *jax]}
  negative:
    summary: A negative width crops.
    when: min(widths) < 0
    dims: {N: [2, 1]}
    args:
      widths:
        values:
          - =[-1, 1, 1, -2, 0, -1][:2 * len(S)]
          - =[-1, -1] + [1, 2, 0, 1][:2 * len(S) - 2]
          - =[0, -1] * len(S)
      # MindSpore hangs once a constant one has been repeated, which would cost a timeout for each strategy.
      mode: {values: [replicate, constant, reflect, circular], default: constant}
    real_sizes: [{S: [65, 67]}]
    calls:
      torch: *torch
      paddle: *paddle
      mindspore: *mindspore
      jax:
        when: mode == 'constant'
        call: >-
          jax.lax.pad(x, tensor(value, x.dtype), [(0, 0, 0)] * (x.ndim - len(widths) // 2) + [(widths[i], widths[i + 1],
          0) for i in range(len(widths) - 2, -1, -2)])
    examples:
      - {x: [[[1, 2, 3]]], widths: [-1, 2], expect: [[[2, 3, 0, 0]]]}
