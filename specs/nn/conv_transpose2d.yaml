op: conv_transpose2d
summary: The transpose of a convolution, along one, two or three axes.
kind: product
dims: {N: [2, 1, 0], G: [1, 2], C: [3, 1], O: [2, 1], S: [[4, 5], [7], [3, 4, 3]], K: [[3, 2, 2], [1, 3, 1], [1, 1, 1]]}
args:
  x: {dtypes: numbers, shape: [N, G*C, S]}
  weight: {shape: [G*C, O, "K[:len(S)]"]}
  bias: {shape: [G*O], optional: true}
  stride: {values: [2, 1, "=(2, 1, 3)[:len(S)]"], default: 1}
  padding: {values: [0, 1], default: 0}
  output_padding: {values: [0, 1], default: 0}
  groups: {values: [=G], default: 1}
  dilation: {values: [1, 2], default: 1}
where: [groups == G, output_padding < min(each(stride))]
also_without: [bias]
real_sizes:
  standard:
    - {N: 1, C: 65, O: 67, S: [9, 11], K: [3, 3]}
    - {C: 128, O: 64, S: [8, 8], K: [4, 4]}
    - {N: 1, C: 16, O: 3, S: [65, 67], K: [3, 3]}
  deep:
    - {N: 1, C: 64, O: 64, S: [32, 32], K: [3, 3]}
    - {N: 1, C: 515, O: 129, S: [7, 7], K: [2, 2]}
    - {N: 67, C: 8, O: 8, S: [8, 8], K: [3, 3]}
    - {N: 1, C: 64, O: 32, S: [2053], K: [3]}
    - {N: 1, C: 32, O: 32, S: [5, 6, 7], K: [3, 3, 3]}
long_broadcasts: [{N: 2, C: 2, O: 16, S: [31, 33], K: [3, 3]}]
reference: convolution.conv_transpose
calls:
  torch:
    2d:
      when: x.ndim == 4
      call: torch.nn.functional.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
    1d:
      when: x.ndim == 3
      call: torch.nn.functional.conv_transpose1d(x, weight, bias, stride, padding, output_padding, groups, dilation)
    3d:
      when: x.ndim == 5
      call: torch.nn.functional.conv_transpose3d(x, weight, bias, stride, padding, output_padding, groups, dilation)
  paddle:
    2d:
      when: x.ndim == 4
      call: paddle.nn.functional.conv2d_transpose(x, weight, bias, stride, padding, output_padding, dilation, groups)
    1d:
      when: x.ndim == 3
      call: paddle.nn.functional.conv1d_transpose(x, weight, bias, stride, padding, output_padding, groups, dilation)
    3d:
      when: x.ndim == 5
      call: paddle.nn.functional.conv3d_transpose(x, weight, bias, stride, padding, output_padding, groups, dilation)
  mindspore:
    when: x.ndim == 4
    call: &mindspore >-
      mindspore.ops.Conv2DTranspose(x.shape[1], weight.shape[2:], 'pad', padding, stride=stride, dilation=dilation,
      group=groups)(x, weight, (x.shape[0], weight.shape[1] * groups) + tuple((n - 1) * s - 2 * padding +
      dilation * (k - 1) + 1 for n, k, s in zip(x.shape[2:], weight.shape[2:], each(stride, 2))))
    plus: bias
    along: 1
  jax:
    call: >-
      jax.lax.conv_transpose(x, weight, each(stride, x.ndim - 2), [(p, p) for p in each(padding, x.ndim - 2)],
      each(dilation, x.ndim - 2), (('NCW', 'OIW', 'NCW'), ('NCHW', 'OIHW', 'NCHW'), ('NCDHW', 'OIDHW', 'NCDHW'))[x.ndim
      - 3], transpose_kernel=True, use_consistent_padding=True)
    plus: bias
    along: 1
examples:
  - {x: [[[1, 2]]], weight: [[[1, 10, 100]]], stride: 2, expect: [[[1, 10, 102, 20, 200]]]}
variants:
  channels_last:
    summary: The channels after the other axes.
    dims: {N: [2, 1]}
    args:
      x: {dtypes: floats, shape: [N, S, G*C]}
      bias: &rare_bias {shape: [G*O], optional: true, mostly_absent: true}
      data_format: {values: ["=('NLC', 'NHWC', 'NDHWC')[len(S) - 1]"]}
    also_without: null
    real_sizes: &real_sizes
      - {N: 1, C: 33, O: 35, S: [9, 11], K: [3, 3]}
      - {N: 1, C: 128, O: 64, S: [8, 8], K: [4, 4]}
    calls:
      torch:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4 and is_size(padding)
          call: torch.nn.functional.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
          layout: &channels_first {x: N ... C -> N C ..., out: N ... C -> N C ...}
        1d:
          when: data_format[-1] == 'C' and x.ndim == 3 and is_size(padding)
          call: torch.nn.functional.conv_transpose1d(x, weight, bias, stride, padding, output_padding, groups, dilation)
          layout: *channels_first
        3d:
          when: data_format[-1] == 'C' and x.ndim == 5 and is_size(padding)
          call: torch.nn.functional.conv_transpose3d(x, weight, bias, stride, padding, output_padding, groups, dilation)
          layout: *channels_first
      paddle:
        2d:
          when: x.ndim == 4
          call: >-
            paddle.nn.functional.conv2d_transpose(x, weight, bias, stride, flat(sides(padding, 2)), output_padding,
            groups=groups, dilation=dilation, data_format=data_format)
        1d:
          when: x.ndim == 3
          call: >-
            paddle.nn.functional.conv1d_transpose(x, weight, bias, stride, flat(sides(padding, 1)), output_padding,
            groups=groups, dilation=dilation, data_format=data_format)
        3d:
          when: x.ndim == 5
          call: >-
            paddle.nn.functional.conv3d_transpose(x, weight, bias, stride, flat(sides(padding, 3)), output_padding,
            groups=groups, dilation=dilation, data_format=data_format)
      mindspore:
        when: data_format[-1] == 'C' and x.ndim == 4 and is_size(padding)
        call: *mindspore
        layout: *channels_first
        plus: bias
        along: 1
      jax:
        when: data_format[-1] == 'C'
        rename: &upper_case {padding: {same: SAME, valid: VALID}}
        call: >-
          jax.lax.conv_transpose(x, weight, each(stride, x.ndim - 2), padding if padding in ('SAME', 'VALID') else
          sides(padding, x.ndim - 2), each(dilation, x.ndim - 2), (data_format, 'OI' + data_format[1:-1], data_format),
          transpose_kernel=True, use_consistent_padding=True)
        plus: bias
  padding:
    summary: Padding as "same" or "valid", or as a (before, after) pair for each axis. A negative width adds zeros.
    when: not all(is_size(width) for width in each(padding)) or len(each(padding)) > x.ndim - 2
    dims: {N: [2, 1]}
    args:
      x: {dtypes: floats, shape: [N, G*C, S]}
      bias: *rare_bias
      padding:
        values: ["=((1, 2), (0, 1), (1, 0))[:len(S)]", same, valid, "=((-1, 1), (0, -2), (-1, 0))[:len(S)]"]
    where:
      - groups == G
      - output_padding < min(each(stride))
      - output_padding == 0 or padding not in ('same', 'valid')
    also_without: null
    real_sizes: *real_sizes
    calls:
      torch: {absent: It takes one width for both ends of an axis.}
      paddle:
        2d:
          when: x.ndim == 4
          call: >-
            paddle.nn.functional.conv2d_transpose(x, weight, bias, stride, flat(sides(padding, 2)), output_padding,
            groups=groups, dilation=dilation)
        1d:
          when: x.ndim == 3
          call: >-
            paddle.nn.functional.conv1d_transpose(x, weight, bias, stride, flat(sides(padding, 1)), output_padding,
            groups=groups, dilation=dilation)
        3d:
          when: x.ndim == 5
          call: >-
            paddle.nn.functional.conv3d_transpose(x, weight, bias, stride, flat(sides(padding, 3)), output_padding,
            groups=groups, dilation=dilation)
      mindspore:
        when: x.ndim == 4 and sides(padding, 2) not in ('same', 'valid')
        call: >-
          mindspore.ops.Conv2DTranspose(x.shape[1], weight.shape[2:], 'pad', tuple(flat(sides(padding, 2))),
          stride=stride, dilation=dilation, group=groups)(x, weight, (x.shape[0], weight.shape[1] * groups) + tuple((n -
          1) * s - sum(pair) + dilation * (k - 1) + 1 for n, k, s, pair in zip(x.shape[2:], weight.shape[2:],
          each(stride, 2), sides(padding, 2))))
        plus: bias
        along: 1
      jax:
        rename: *upper_case
        call: >-
          jax.lax.conv_transpose(x, weight, each(stride, x.ndim - 2), padding if padding in ('SAME', 'VALID') else
          sides(padding, x.ndim - 2), each(dilation, x.ndim - 2), (('NCW', 'OIW', 'NCW'), ('NCHW', 'OIHW', 'NCHW'),
          ('NCDHW', 'OIDHW', 'NCDHW'))[x.ndim - 3], transpose_kernel=True, use_consistent_padding=True)
        plus: bias
        along: 1
    conventions:
      not_negative:
        summary: Negative padding is refused.
        source: Explicit checks in Paddle 3.3.1 and MindSpore 2.10.0, whose messages say so.
        frameworks: [paddle, mindspore]
        refuses: should be larger than or equal to 0|must be int and must >= 0
      same_by_input:
        summary: With "same", the padding is that of a convolution of the input, so an axis may be up to a stride shorter.
        source: The reference in Paddle's test_conv2d_transpose_op.py.
        frameworks: [paddle]
        when: sides(padding, x.ndim - 2) == 'same' and max(each(dilation)) == 1
        set:
          padding: >-
            =[(max(k - 1 - (n - 1) % s, 0) // 2, max(k - (n - 1) % s, 1) // 2) for n, k, s in zip(x.shape[2:],
            weight.shape[2:], each(stride, x.ndim - 2))]
      whole_strides:
        summary: With "valid", a kernel that is shorter than the stride is followed by zeros up to it.
        source: The reference of JAX's tests of conv_transpose, _conv_transpose_via_grad in lax_test.py.
        frameworks: [jax]
        when: sides(padding, x.ndim - 2) == 'valid'
        set:
          padding: >-
            =[(0, min(d * (k - 1) + 1 - s, 0)) for k, s, d in zip(weight.shape[2:], each(stride, x.ndim - 2),
            each(dilation, x.ndim - 2))]
    examples:
      - {x: [[[1, 2]]], weight: [[[1, 10, 100]]], stride: 2, padding: same, expect: [[[1, 10, 102, 20]]]}
