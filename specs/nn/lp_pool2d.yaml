op: lp_pool2d
summary: The p-th root of the sum of the p-th powers in each sliding window, along one, two or three axes.
kind: reduction
dims: {N: [2, 1, 0], C: [3, 1], S: [[6, 5], [9], [5, 4, 5]]}
args:
  x: {dtypes: floats, shape: [N, C, S], domain: x >= (0 if norm_type % 2 else -inf)}
  norm_type: {values: [2, 1, 3, 1.5]}
  kernel_size: {values: ["=(3, 2, 2)[:len(S)]", 3]}
  stride: {values: [2, 1], default: null}
  ceil_mode: {values: [false, true], default: false}
reference: pooling.lp_pool
calls:
  torch:
    2d: {when: x.ndim == 4, call: "torch.nn.functional.lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode)"}
    3d: {when: x.ndim == 5, call: "torch.nn.functional.lp_pool3d(x, norm_type, kernel_size, stride, ceil_mode)"}
    1d:
      when: x.ndim == 3
      call: torch.nn.functional.lp_pool1d(x, norm_type, each(kernel_size)[0], stride, ceil_mode)
  paddle:
    2d:
      when: x.ndim == 4
      call: paddle.nn.functional.lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode=ceil_mode)
    1d:
      when: x.ndim == 3
      call: paddle.nn.functional.lp_pool1d(x, norm_type, kernel_size, stride, ceil_mode=ceil_mode)
  mindspore:
    2d: {when: x.ndim == 4, call: "mindspore.ops.lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode)"}
    1d: {when: x.ndim == 3, call: "mindspore.ops.lp_pool1d(x, norm_type, each(kernel_size)[0], stride, ceil_mode)"}
  jax: &no_jax {absent: "Its only pooling is jax.lax.reduce_window, over fixed windows, with no divisor or indices."}
examples:
  - {x: [[[3, 4, 5, 12]]], norm_type: 2, kernel_size: 2, expect: [[[5, 13]]]}
variants:
  channels_last:
    summary: The channels after the other axes.
    dims: {N: [2, 1], S: [[6, 5], [9]]}
    args:
      x: {shape: [N, S, C], domain: x >= (0 if norm_type % 2 else -inf)}
      data_format: {values: ["=('NLC', 'NHWC')[len(S) - 1]"]}
    real_sizes: [{N: 1, C: 65, S: [17, 19]}, {N: 1, C: 64, S: [56, 56]}]
    calls:
      torch:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4
          call: torch.nn.functional.lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode)
          layout: &channels_first {x: N ... C -> N C ..., out: N ... C -> N C ...}
        1d:
          when: data_format[-1] == 'C' and x.ndim == 3
          call: torch.nn.functional.lp_pool1d(x, norm_type, each(kernel_size)[0], stride, ceil_mode)
          layout: *channels_first
      paddle:
        2d:
          when: x.ndim == 4
          call: >-
            paddle.nn.functional.lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode=ceil_mode,
            data_format=data_format)
        1d:
          when: x.ndim == 3
          call: >-
            paddle.nn.functional.lp_pool1d(x, norm_type, kernel_size, stride, ceil_mode=ceil_mode,
            data_format=data_format)
      mindspore:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4
          call: mindspore.ops.lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode)
          layout: *channels_first
        1d:
          when: data_format[-1] == 'C' and x.ndim == 3
          call: mindspore.ops.lp_pool1d(x, norm_type, each(kernel_size)[0], stride, ceil_mode)
          layout: *channels_first
      jax: *no_jax
