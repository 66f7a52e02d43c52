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
        mindspore.ops.avg_pool2d(x, kernel_size, stride or kernel_size, padding, ceil_mode, count_include_pad,
        divisor_override or 0)
    3d:
      when: x.ndim == 5
      call: >-
        mindspore.ops.avg_pool3d(x, kernel_size, stride or kernel_size, padding, ceil_mode, count_include_pad,
        divisor_override or 0)
    1d:
      when: x.ndim == 3
      call: >-
        mindspore.ops.avg_pool1d(x, each(kernel_size)[0], stride or kernel_size, padding, ceil_mode, count_include_pad)
  jax: {absent: "Its only pooling is jax.lax.reduce_window, over fixed windows, with no divisor or indices."}
conventions:
  no_empty_batch:
    summary: An empty batch is refused.
    source: The shape check of AvgPool3D in 2.10.0.
    frameworks: [mindspore]
    when: x.size == 0
    refuses: all elements must be positive
  padding_not_counted:
    summary: By default the padding does not count towards the divisor.
    source: The docstring of paddle.nn.functional.avg_pool2d in 3.3.1.
    frameworks: [paddle]
    defaults: {count_include_pad: false}
examples:
  - {x: [[[3, 6, 9]]], kernel_size: 3, stride: 2, padding: 1, count_include_pad: true, expect: [[[3, 5]]]}
