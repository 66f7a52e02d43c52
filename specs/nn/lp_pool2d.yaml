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
  jax: {absent: "Its only pooling is jax.lax.reduce_window, over fixed windows, with no divisor or indices."}
conventions:
  no_empty_batch:
    summary: An empty batch is refused.
    source: The shape check of AvgPool3D in 2.10.0.
    frameworks: [mindspore]
    when: x.size == 0
    refuses: all elements must be positive
examples:
  - {x: [[[3, 4, 5, 12]]], norm_type: 2, kernel_size: 2, expect: [[[5, 13]]]}
