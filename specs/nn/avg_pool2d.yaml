op: avg_pool2d
summary: The mean of each sliding window, along one, two or three axes.
kind: reduction
dims: {N: [2, 1, 0], C: [3, 1], S: [[6, 6], [8], [5, 4, 5]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  kernel_size: {values: ["=(3, 2, 2)[:len(S)]", 3, 1]}
  stride: {values: [2, 1], default: null}
  padding: {values: [1, 0], default: 0}
  ceil_mode: {values: [false, true], default: false}
  count_include_pad: {values: [false, true], default: true}
  divisor_override: {values: [null, 5], default: null}
where: [2 * padding <= min(each(kernel_size))]
reference: pooling.avg_pool
calls:
  torch:
    2d:
      when: x.ndim == 4
      call: >-
        torch.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
    3d:
      when: x.ndim == 5
      call: >-
        torch.nn.functional.avg_pool3d(x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
    1d:
      when: x.ndim == 3
      call: torch.nn.functional.avg_pool1d(x, kernel_size, stride, padding, ceil_mode, count_include_pad)
  paddle:
    2d:
      when: x.ndim == 4
      call: >-
        paddle.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode, exclusive=not count_include_pad,
        divisor_override=divisor_override)
    3d:
      when: x.ndim == 5
      call: >-
        paddle.nn.functional.avg_pool3d(x, kernel_size, stride, padding, ceil_mode, exclusive=not count_include_pad,
        divisor_override=divisor_override)
    1d:
      when: x.ndim == 3
      call: >-
        paddle.nn.functional.avg_pool1d(x, kernel_size, stride, padding, exclusive=not count_include_pad,
        ceil_mode=ceil_mode)
  mindspore:
    2d:
      when: x.ndim == 4
      call: >-
        mindspore.ops.avg_pool2d(x, kernel_size, stride or kernel_size, padding if is_size(padding) else
        tuple(flat(sides(padding, 2))), ceil_mode, count_include_pad, divisor_override or 0)
    3d:
      when: x.ndim == 5
      call: >-
        mindspore.ops.avg_pool3d(x, kernel_size, stride or kernel_size, padding if is_size(padding) else
        tuple(flat(sides(padding, 3))), ceil_mode, count_include_pad, divisor_override or 0)
    1d:
      when: x.ndim == 3
      call: >-
        mindspore.ops.avg_pool1d(x, each(kernel_size)[0], stride or kernel_size, padding, ceil_mode, count_include_pad)
  jax: &no_jax {absent: "Its only pooling is jax.lax.reduce_window, over fixed windows, with no divisor or indices."}
conventions:
  padding_not_counted:
    summary: By default the padding does not count towards the divisor.
    source: The docstring of paddle.nn.functional.avg_pool2d in 3.3.1.
    frameworks: [paddle]
    defaults: {count_include_pad: false}
examples:
  - {x: [[[3, 6, 9]]], kernel_size: 3, stride: 2, padding: 1, count_include_pad: true, expect: [[[3, 5]]]}
variants:
  channels_last:
    summary: The channels after the other axes.
    dims: {N: [2, 1], S: [[6, 6], [5, 4, 5]]}
    args:
      x: {shape: [N, S, C]}
      data_format: {values: ["=('NHWC', 'NDHWC')[len(S) - 2]"]}
    real_sizes: &real_sizes [{N: 1, C: 65, S: [17, 19]}, {N: 1, C: 64, S: [56, 56]}]
    calls:
      torch:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4 and is_size(padding)
          call: >-
            torch.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode, count_include_pad,
            divisor_override)
          layout: &channels_first {x: N ... C -> N C ..., out: N ... C -> N C ...}
        3d:
          when: data_format[-1] == 'C' and x.ndim == 5 and is_size(padding)
          call: >-
            torch.nn.functional.avg_pool3d(x, kernel_size, stride, padding, ceil_mode, count_include_pad,
            divisor_override)
          layout: *channels_first
      paddle:
        2d:
          when: x.ndim == 4
          call: >-
            paddle.nn.functional.avg_pool2d(x, kernel_size, stride, flat(padding), ceil_mode, exclusive=not
            count_include_pad, divisor_override=divisor_override, data_format=data_format)
        3d:
          when: x.ndim == 5
          call: >-
            paddle.nn.functional.avg_pool3d(x, kernel_size, stride, flat(padding), ceil_mode, exclusive=not
            count_include_pad, divisor_override=divisor_override, data_format=data_format)
      mindspore:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4 and is_size(padding)
          call: >-
            mindspore.ops.avg_pool2d(x, kernel_size, stride or kernel_size, padding, ceil_mode, count_include_pad,
            divisor_override or 0)
          layout: *channels_first
        3d:
          when: data_format[-1] == 'C' and x.ndim == 5 and is_size(padding)
          call: >-
            mindspore.ops.avg_pool3d(x, kernel_size, stride or kernel_size, padding, ceil_mode, count_include_pad,
            divisor_override or 0)
          layout: *channels_first
        function:
          absent: Its CPU kernel cannot be made for NHWC.
          devices: gpu
          when: x.ndim == 4 and (padding == 0 or sides(padding, 2) in ('same', 'valid') and not count_include_pad)
          call: mindspore.ops.AvgPool(kernel_size, stride or kernel_size, padding or 'valid', data_format)(x)
      jax: *no_jax
  padding:
    summary: Padding as "same" or "valid", or as a (before, after) pair for each axis.
    when: not all(is_size(width) for width in each(padding)) or len(each(padding)) > x.ndim - 2
    dims: {N: [2, 1], S: [[6, 5], [8], [5, 4, 5]]}
    args:
      padding: {values: [same, valid, "=((0, 1), (1, 0), (0, 1))[:len(S)]"]}
      ceil_mode: {default: false}
      divisor_override: {default: null}
    where:
      - "padding in ('same', 'valid') or max(flat(each(padding))) < min(each(kernel_size))"
    real_sizes: *real_sizes
    calls:
      torch: {absent: It takes one width for both ends of an axis.}
      paddle:
        2d:
          when: x.ndim == 4
          call: >-
            paddle.nn.functional.avg_pool2d(x, kernel_size, stride, flat(sides(padding, 2)), exclusive=not
            count_include_pad)
        1d:
          when: x.ndim == 3
          call: >-
            paddle.nn.functional.avg_pool1d(x, kernel_size, stride, flat(sides(padding, 1)), exclusive=not
            count_include_pad)
        3d:
          when: x.ndim == 5
          call: >-
            paddle.nn.functional.avg_pool3d(x, kernel_size, stride, flat(sides(padding, 3)), exclusive=not
            count_include_pad)
      mindspore:
        when: x.ndim == 4 and (sides(padding, 2) == 'valid' or sides(padding, 2) == 'same' and not count_include_pad)
        call: mindspore.ops.AvgPool(kernel_size, stride or kernel_size, sides(padding, 2))(x)
      jax: *no_jax
    examples:
      - {x: [[[2, 4, 8]]], kernel_size: 2, padding: same, count_include_pad: false, expect: [[[3, 8]]]}
