op: conv2d
aliases: [conv, convolution]
summary: Cross-correlation of a batch with a bank of filters, along one, two or three axes.
kind: product
dims: {N: [2, 1, 0], G: [1, 2], C: [3, 1], O: [2, 1], S: [[6, 5], [9], [5, 4, 5]], K: [[3, 2, 2], [1, 3, 1], [1, 1, 1]]}
args:
  x: {dtypes: numbers, shape: [N, G*C, S]}
  weight: {shape: [G*O, C, "K[:len(S)]"]}
  bias: {shape: [G*O], optional: true}
  stride: {values: [1, 2, "=(2, 1, 3)[:len(S)]"], default: 1}
  padding: {values: [0, 1, "=(2, 0, 1)[:len(S)]"], default: 0}
  dilation: {values: [1, 2], default: 1}
  groups: {values: [=G], default: 1}
where: [groups == G, "all(n + 2 * p > dilation * (k - 1) for n, k, p in zip(S, K, each(padding, 3)))"]
also_without: [bias]
real_sizes:
  standard:
    - {N: 1, C: 65, O: 67, S: [17, 19], K: [3, 3]}
    - {C: 64, O: 128, S: [16, 16], K: [3, 3]}
    - {N: 1, C: 3, O: 16, S: [65, 67], K: [7, 7]}
    - {N: 1, C: 256, O: 64, S: [14, 14], K: [1, 1]}
    - {G: 64, C: 1, O: 1, S: [28, 28], K: [3, 3]}
    - {N: 67, C: 8, O: 8, S: [8, 8], K: [3, 3]}
  deep:
    - {N: 1, C: 64, O: 64, S: [56, 56], K: [3, 3]}
    - {N: 1, C: 515, O: 129, S: [7, 7], K: [3, 3]}
    - {N: 1, C: 129, O: 515, S: [7, 7], K: [1, 1]}
    - {N: 1, C: 3, O: 8, S: [224, 257], K: [3, 3]}
    - {N: 1, C: 64, O: 32, S: [4099], K: [3]}
    - {N: 1, C: 32, O: 32, S: [9, 10, 11], K: [3, 3, 3]}
long_broadcasts: [{N: 2, C: 2, O: 16, S: [35, 37], K: [3, 3]}]
reference: convolution.conv
calls:
  torch:
    2d: {when: x.ndim == 4, call: "torch.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)"}
    1d: {when: x.ndim == 3, call: "torch.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)"}
    3d: {when: x.ndim == 5, call: "torch.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)"}
  paddle:
    2d: {when: x.ndim == 4, call: "paddle.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)"}
    1d: {when: x.ndim == 3, call: "paddle.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)"}
    3d: {when: x.ndim == 5, call: "paddle.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)"}
  mindspore:
    2d: {when: x.ndim == 4, call: "mindspore.ops.conv2d(x, weight, bias, stride, 'pad', padding, dilation, groups)"}
    1d: {when: x.ndim == 3, call: "mindspore.ops.conv1d(x, weight, bias, stride, 'pad', padding, dilation, groups)"}
    3d: {when: x.ndim == 5, call: "mindspore.ops.conv3d(x, weight, bias, stride, 'pad', padding, dilation, groups)"}
  jax:
    call: >-
      jax.lax.conv_general_dilated(x, weight, each(stride, x.ndim - 2), [(p, p) for p in each(padding, x.ndim - 2)],
      rhs_dilation=each(dilation, x.ndim - 2), feature_group_count=groups)
    plus: bias
    along: 1
invalid:
  - {weight: [2, 4, 3, 2]}
examples:
  - {x: [[[1, 2, 3, 4]]], weight: [[[1, 10]]], padding: 1, stride: 2, expect: [[[10, 32, 4]]]}
variants:
  channels_last:
    summary: The channels after the other axes, and the filters too if a format such as HWIO says so.
    dims: {N: [2, 1], C: [3, 1, 16]}  # Kernels read whole vectors of channels in another way.
    args:
      x: {dtypes: floats, shape: [N, S, G*C]}
      weight: {shape: ["[] if weight_format else [G*O, C]", "K[:len(S)]", "[C, G*O] if weight_format else []"]}
      bias: &rare_bias {shape: [G*O], optional: true, mostly_absent: true}
      padding: {values: [1, same, &uneven "=((1, 2), (0, 1), (2, 0))[:len(S)]"], default: 0}
      data_format: {values: ["=('NLC', 'NHWC', 'NDHWC')[len(S) - 1]"]}
      weight_format: {values: [null, "=('LIO', 'HWIO', 'DHWIO')[len(S) - 1]"], default: null}
    where: &window_fits
      - groups == G
      - >-
        padding == 'same' or all(n + sum(pair) > dilation * (k - 1) for n, k, pair in zip(S, K, sides(0 if padding ==
        'valid' else padding, len(S))))
    also_without: null
    real_sizes: &real_sizes
      - {N: 1, C: 33, O: 35, S: [17, 19], K: [3, 3]}
      - {N: 1, C: 64, O: 128, S: [16, 16], K: [1, 1]}
      - {N: 1, G: 64, C: 1, O: 1, S: [28, 28], K: [3, 3]}
    calls:
      torch:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4 and (is_size(padding) or padding == 'same' and stride == 1)
          call: torch.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)
          layout: &channels_first
            x: N ... C -> N C ...
            weight: ="... I O -> O I ..." if weight_format else None
            out: N ... C -> N C ...
        1d:
          when: data_format[-1] == 'C' and x.ndim == 3 and (is_size(padding) or padding == 'same' and stride == 1)
          call: torch.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)
          layout: *channels_first
        3d:
          when: data_format[-1] == 'C' and x.ndim == 5 and (is_size(padding) or padding == 'same' and stride == 1)
          call: torch.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)
          layout: *channels_first
      paddle:
        2d:
          when: x.ndim == 4
          call: >-
            paddle.nn.functional.conv2d(x, weight, bias, stride, flat(sides(padding, 2)), dilation, groups, data_format)
          layout: &filters_first {weight: '="... I O -> O I ..." if weight_format else None'}
        1d:
          when: x.ndim == 3
          call: >-
            paddle.nn.functional.conv1d(x, weight, bias, stride, flat(sides(padding, 1)), dilation, groups, data_format)
          layout: *filters_first
        3d:
          when: x.ndim == 5
          call: >-
            paddle.nn.functional.conv3d(x, weight, bias, stride, flat(sides(padding, 3)), dilation, groups, data_format)
          layout: *filters_first
      mindspore:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4 and (is_size(padding) or padding == 'same')
          call: >-
            mindspore.ops.conv2d(x, weight, bias, stride, 'same' if padding == 'same' else 'pad', 0 if padding == 'same'
            else padding, dilation, groups)
          layout: *channels_first
        1d:
          when: data_format[-1] == 'C' and x.ndim == 3 and (is_size(padding) or padding == 'same')
          call: >-
            mindspore.ops.conv1d(x, weight, bias, stride, 'same' if padding == 'same' else 'pad', 0 if padding == 'same'
            else padding, dilation, groups)
          layout: *channels_first
        3d:
          when: data_format[-1] == 'C' and x.ndim == 5 and (is_size(padding) or padding == 'same')
          call: >-
            mindspore.ops.conv3d(x, weight, bias, stride, 'same' if padding == 'same' else 'pad', 0 if padding == 'same'
            else padding, dilation, groups)
          layout: *channels_first
        function:
          absent: It takes NHWC only on GPUs.
          devices: gpu
          when: data_format == 'NHWC' and is_size(padding)
          call: >-
            mindspore.ops.Conv2D(weight.shape[0], weight.shape[1:3], 1, 'pad', padding, stride, dilation, groups,
            data_format)(x, weight)
          layout: {weight: '="H W I O -> O H W I" if weight_format else "O I H W -> O H W I"'}  # as nn.Conv2d makes it
          plus: bias
      jax:
        when: bias is None or data_format[-1] == 'C'
        call: >-
          jax.lax.conv_general_dilated(x, weight, each(stride, x.ndim - 2), sides(padding, x.ndim - 2), None,
          each(dilation, x.ndim - 2), (data_format, weight_format or 'OI' + (data_format[1:-1] if data_format[-1] == 'C'
          else data_format[2:]), data_format), groups)
        plus: bias
    conventions:
      no_cropping: &no_cropping
        summary: Negative padding is refused.
        source: Explicit checks in Paddle 3.3.1 and MindSpore 2.10.0, whose messages say so.
        frameworks: [paddle, mindspore]
        refuses: should be larger than or equal to 0|must be int and must >= 0
  padding:
    summary: Padding as "same" or "valid", or as a (before, after) pair for each axis. A negative width crops.
    when: not all(is_size(width) for width in each(padding)) or len(each(padding)) > x.ndim - 2
    dims: {N: [2, 1], C: [3, 1, 16]}
    args:
      x: {dtypes: floats, shape: [N, G*C, S]}
      bias: *rare_bias
      padding:
        values:
          - same
          - valid
          - *uneven
          - =((0, 0), (0, 0), (-2, 1))[-len(S):]
          - =((1, -2), (-1, -1), (2, -1))[:len(S)]
    where: *window_fits
    also_without: null
    real_sizes: *real_sizes
    calls:
      torch:
        2d:
          when: x.ndim == 4 and sides(padding, 2) in ('same', 'valid')
          call: torch.nn.functional.conv2d(x, weight, bias, stride, sides(padding, 2), dilation, groups)
        1d:
          when: x.ndim == 3 and sides(padding, 1) in ('same', 'valid')
          call: torch.nn.functional.conv1d(x, weight, bias, stride, sides(padding, 1), dilation, groups)
        3d:
          when: x.ndim == 5 and sides(padding, 3) in ('same', 'valid')
          call: torch.nn.functional.conv3d(x, weight, bias, stride, sides(padding, 3), dilation, groups)
      paddle:
        2d:
          when: x.ndim == 4
          call: paddle.nn.functional.conv2d(x, weight, bias, stride, flat(sides(padding, 2)), dilation, groups)
        1d:
          when: x.ndim == 3
          call: paddle.nn.functional.conv1d(x, weight, bias, stride, flat(sides(padding, 1)), dilation, groups)
        3d:
          when: x.ndim == 5
          call: paddle.nn.functional.conv3d(x, weight, bias, stride, flat(sides(padding, 3)), dilation, groups)
      mindspore:
        2d:
          when: x.ndim == 4 and sides(padding, 2) in ('same', 'valid')
          call: mindspore.ops.conv2d(x, weight, bias, stride, sides(padding, 2), 0, dilation, groups)
        1d:
          when: x.ndim == 3 and sides(padding, 1) in ('same', 'valid')
          call: mindspore.ops.conv1d(x, weight, bias, stride, sides(padding, 1), 0, dilation, groups)
        3d:
          when: x.ndim == 5 and sides(padding, 3) in ('same', 'valid')
          call: mindspore.ops.conv3d(x, weight, bias, stride, sides(padding, 3), 0, dilation, groups)
        primitive:
          when: x.ndim == 4 and sides(padding, 2) not in ('same', 'valid')
          call: >-
            mindspore.ops.Conv2D(weight.shape[0], weight.shape[2:], 1, 'pad', tuple(flat(sides(padding, 2))), stride,
            dilation, groups)(x, weight)
          plus: bias
          along: 1
      jax:
        call: >-
          jax.lax.conv_general_dilated(x, weight, each(stride, x.ndim - 2), sides(padding, x.ndim - 2),
          rhs_dilation=each(dilation, x.ndim - 2), feature_group_count=groups)
        plus: bias
        along: 1
    conventions:
      no_cropping: *no_cropping
      same_without_strides:
        summary: '"same" is refused with a stride.'
        source: The docstring of torch.nn.functional.conv2d in 2.13.0.
        frameworks: [torch]
        refuses: not supported for strided convolutions
    examples:
      - {x: [[[1, 2, 3]]], weight: [[[1, 10]]], padding: same, expect: [[[21, 32, 3]]]}
