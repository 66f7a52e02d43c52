op: adaptive_avg_pool2d
summary: The means of windows that cut one, two or three axes into a given number of parts.
kind: reduction
dims: {N: [2, 1, 0], C: [3, 1], S: [[6, 5], [9], [5, 4, 5], [70, 60]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  output_size: {values: ["=(3, 2, 4)[:len(S)]", 1, 4, 7]}
reference: pooling.adaptive_avg_pool
calls:
  torch:
    2d: {when: x.ndim == 4, call: "torch.nn.functional.adaptive_avg_pool2d(x, output_size)"}
    1d: {when: x.ndim == 3, call: "torch.nn.functional.adaptive_avg_pool1d(x, output_size)"}
    3d: {when: x.ndim == 5, call: "torch.nn.functional.adaptive_avg_pool3d(x, output_size)"}
  paddle:
    2d: {when: x.ndim == 4, call: "paddle.nn.functional.adaptive_avg_pool2d(x, output_size)"}
    3d: {when: x.ndim == 5, call: "paddle.nn.functional.adaptive_avg_pool3d(x, output_size)"}
    1d: {when: x.ndim == 3, call: "paddle.nn.functional.adaptive_avg_pool1d(x, each(output_size)[0])"}
  mindspore:
    2d: {when: x.ndim == 4, call: "mindspore.ops.adaptive_avg_pool2d(x, output_size)"}
    3d: {when: x.ndim == 5, call: "mindspore.ops.adaptive_avg_pool3d(x, output_size)"}
    1d:
      when: x.ndim == 3 and x.shape[2] % each(output_size)[0] == 0
      call: mindspore.ops.adaptive_avg_pool1d(x, each(output_size)[0])
  jax: &no_jax {absent: "Its only pooling is jax.lax.reduce_window, over fixed windows, with no divisor or indices."}
examples:
  - {x: [[[1, 2, 6, 7, 11]]], output_size: 2, expect: [[[3, 8]]]}
variants:
  channels_last:
    summary: The channels after the other axes.
    dims: {N: [2, 1], S: [[6, 5], [5, 4, 5]]}
    args:
      x: {shape: [N, S, C]}
      data_format: {values: ["=('NHWC', 'NDHWC')[len(S) - 2]"]}
    real_sizes: [{N: 1, C: 65, S: [17, 19]}, {N: 1, C: 64, S: [56, 56]}]
    calls:
      torch:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4
          call: torch.nn.functional.adaptive_avg_pool2d(x, output_size)
          layout: &channels_first {x: N ... C -> N C ..., out: N ... C -> N C ...}
        3d:
          when: data_format[-1] == 'C' and x.ndim == 5
          call: torch.nn.functional.adaptive_avg_pool3d(x, output_size)
          layout: *channels_first
      paddle:
        2d:
          when: x.ndim == 4
          call: paddle.nn.functional.adaptive_avg_pool2d(x, output_size, data_format)
        3d:
          when: x.ndim == 5
          call: paddle.nn.functional.adaptive_avg_pool3d(x, output_size, data_format)
      mindspore:
        2d:
          when: data_format[-1] == 'C' and x.ndim == 4
          call: mindspore.ops.adaptive_avg_pool2d(x, output_size)
          layout: *channels_first
        3d:
          when: data_format[-1] == 'C' and x.ndim == 5
          call: mindspore.ops.adaptive_avg_pool3d(x, output_size)
          layout: *channels_first
      jax: *no_jax
