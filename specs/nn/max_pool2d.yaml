op: max_pool2d
aliases: [max_pool1d_with_indices, max_pool2d_with_indices, max_pool3d_with_indices, MaxPoolWithArgmax]
summary: The largest element of each sliding window, along one, two or three axes.
kind: reduction
accuracy: exact
dims: {N: [2, 1, 0], C: [3, 1], S: [[5, 6], [9], [5, 4, 5]]}
args:
  x: {dtypes: reals, shape: [N, C, S]}
  kernel_size: {values: ["=(2, 3, 2)[:len(S)]", 3, 1]}
  stride: {values: [2, 1], default: null}
  padding: {values: [1, 0], default: 0}
  dilation: {values: [1, 2], default: 1}
  ceil_mode: {values: [false, true], default: false}
where: [2 * padding <= min(each(kernel_size)), dilation * (max(each(kernel_size)) - 1) < min(S)]
outputs: {values: same, indices: {dtype: index, unique: false}}
reference: pooling.max_pool
judge: pooling.is_max_pool
calls:
  torch:
    2d:
      when: x.ndim == 4
      call: torch.nn.functional.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode)
      order: [values]
    1d:
      when: x.ndim == 3
      call: torch.nn.functional.max_pool1d(x, kernel_size, stride, padding, dilation, ceil_mode)
      order: [values]
    3d:
      when: x.ndim == 5
      call: torch.nn.functional.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode)
      order: [values]
    indices:
      when: x.ndim == 4
      call: torch.nn.functional.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode, True)
  paddle:
    2d:
      when: x.ndim == 4
      call: paddle.nn.functional.max_pool2d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)
      order: [values]
    1d:
      when: x.ndim == 3
      call: paddle.nn.functional.max_pool1d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)
      order: [values]
    3d:
      when: x.ndim == 5
      call: paddle.nn.functional.max_pool3d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)
      order: [values]
    indices:
      when: x.ndim == 4
      call: paddle.nn.functional.max_pool2d(x, kernel_size, stride, padding, return_mask=True, ceil_mode=ceil_mode)
  mindspore:
    2d:
      when: x.ndim == 4
      call: >-
        mindspore.ops.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode=ceil_mode, return_indices=True)
    3d:
      when: x.ndim == 5
      call: >-
        mindspore.ops.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode=ceil_mode, return_indices=True)
  jax:
    call: >-
      jax.lax.reduce_window(x, -inf, jax.lax.max, [1, 1] + each(kernel_size, x.ndim - 2), [1, 1] + each(kernel_size if
      stride is None else stride, x.ndim - 2), [(0, 0)] * 2 + sides(padding, x.ndim - 2), window_dilation=[1, 1] +
      each(dilation, x.ndim - 2))
    when: x.dtype in floats
    order: [values]
examples:
  - {x: [[[[1, 5, 2, 0], [3, 4, 8, 7]]]], kernel_size: 2, expect: {values: [[[[5, 8]]]]}}
variants:
  channels_last:
    summary: The channels after the other axes.
    dims: {N: [2, 1], S: [[5, 6], [5, 4, 5]]}
    args:
      x: {dtypes: floats, shape: [N, S, C]}
      padding: {values: [same, 1, 0], default: 0}
      data_format: {values: ["=('NHWC', 'NDHWC')[len(S) - 2]"]}
    where:
      - padding == 'same' or 2 * padding <= min(each(kernel_size))
      - padding != 'same' or not ceil_mode
      - &window_fits dilation * (max(each(kernel_size)) - 1) < min(S)
    real_sizes: &real_sizes [{N: 1, C: 65, S: [17, 19]}, {N: 1, C: 64, S: [56, 56]}]
    outputs: null
    judge: null
    reference: pooling.max_pool_values
    calls:
      torch:
        when: &widths data_format[-1] == 'C' and x.ndim > 3 and is_size(padding)
        call: >-
          torch.nn.functional.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode) if x.ndim == 4 else
          torch.nn.functional.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode)
        layout: &channels_first {x: N ... C -> N C ..., out: N ... C -> N C ...}
      paddle:
        2d:
          when: x.ndim == 4
          call: >-
            paddle.nn.functional.max_pool2d(x, kernel_size, stride, flat(padding), ceil_mode=ceil_mode,
            data_format=data_format)
        3d:
          when: x.ndim == 5
          call: >-
            paddle.nn.functional.max_pool3d(x, kernel_size, stride, flat(padding), ceil_mode=ceil_mode,
            data_format=data_format)
      mindspore:
        widths:
          when: *widths
          call: >-
            mindspore.ops.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode=ceil_mode) if x.ndim == 4 else
            mindspore.ops.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode=ceil_mode)
          layout: *channels_first
        same:
          when: data_format[-1] == 'C' and x.ndim == 4 and sides(padding, 2) in ('same', 'valid')
          call: mindspore.ops.MaxPool(kernel_size, stride or kernel_size, sides(padding, 2))(x)
          layout: *channels_first
        function:
          absent: It takes NHWC only on GPUs.
          devices: gpu
          when: x.ndim == 4 and sides(padding, 2) in ('same', 'valid')
          call: mindspore.ops.MaxPool(kernel_size, stride or kernel_size, sides(padding, 2), data_format)(x)
      jax:
        when: data_format[-1] == 'C'
        call: >-
          jax.lax.reduce_window(x, -inf, jax.lax.max, [1] + each(kernel_size, x.ndim - 2) + [1], [1] + each(stride or
          kernel_size, x.ndim - 2) + [1], padding if sides(padding, x.ndim - 2) in ('same', 'valid') else [(0, 0)] +
          sides(padding, x.ndim - 2) + [(0, 0)], window_dilation=[1] + each(dilation, x.ndim - 2) + [1])
  padding:
    summary: Padding as "same" or "valid", or as a (before, after) pair for each axis. A negative width crops.
    when: not all(is_size(width) for width in each(padding)) or len(each(padding)) > x.ndim - 2
    dims: {N: [2, 1]}
    args:
      x: {dtypes: floats, shape: [N, C, S]}
      padding: {values: [same, valid, "=((0, 1), (1, 0), (0, 1))[:len(S)]", "=((-1, 1), (0, -1), (1, -1))[:len(S)]"]}
      ceil_mode: {default: false}
    where:
      - "padding in ('same', 'valid') or max(flat(each(padding))) < min(each(kernel_size))"
      - *window_fits
    real_sizes: *real_sizes
    outputs: null
    judge: null
    reference: pooling.max_pool_values
    calls:
      torch: {absent: It takes one width for both ends of an axis.}
      paddle:
        2d:
          when: x.ndim == 4
          call: paddle.nn.functional.max_pool2d(x, kernel_size, stride, flat(sides(padding, 2)), ceil_mode=ceil_mode)
        1d:
          when: x.ndim == 3
          call: paddle.nn.functional.max_pool1d(x, kernel_size, stride, flat(sides(padding, 1)), ceil_mode=ceil_mode)
        3d:
          when: x.ndim == 5
          call: paddle.nn.functional.max_pool3d(x, kernel_size, stride, flat(sides(padding, 3)), ceil_mode=ceil_mode)
      mindspore:
        when: x.ndim == 4 and sides(padding, 2) in ('same', 'valid')
        call: mindspore.ops.MaxPool(kernel_size, stride or kernel_size, sides(padding, 2))(x)
      jax: >-
        jax.lax.reduce_window(x, -inf, jax.lax.max, [1, 1] + each(kernel_size, x.ndim - 2), [1, 1] + each(stride or
        kernel_size, x.ndim - 2), padding if sides(padding, x.ndim - 2) in ('same', 'valid') else [(0, 0)] * 2 +
        sides(padding, x.ndim - 2), window_dilation=[1, 1] + each(dilation, x.ndim - 2))
    examples:
      - {x: [[[1, 5, 2]]], kernel_size: 2, padding: same, expect: [[[5, 2]]]}
