op: im2col
summary: The sliding patches of a batch of images, each as a column.
kind: movement
dims: {N: [2, 1, 0], C: [3, 1], H: [6, 5], W: [5, 9]}
args:
  x: {dtypes: [numbers, bool], shape: [N, C, H, W]}
  kernel_size: {values: [[3, 2], 1, 3]}
  dilation: {values: [1, 2], default: 1}
  padding: {values: [0, 1, [2, 0]], default: 0}
  stride: {values: [1, 2, [3, 1]], default: 1}
reference: convolution.im2col
calls:
  torch: torch.nn.functional.unfold(x, kernel_size, dilation=dilation, padding=padding, stride=stride)
  paddle: paddle.nn.functional.unfold(x, kernel_size, dilations=dilation, paddings=padding, strides=stride)
  mindspore: mindspore.ops.unfold(x, kernel_size, dilation=dilation, padding=padding, stride=stride)
  jax:
    call: >-
      jax.lax.conv_general_dilated_patches(x, each(kernel_size, 2), each(stride, 2), sides(padding, 2),
      rhs_dilation=each(dilation, 2))
    when: x.ndim == 4
    layout: {out: N K (H W) -> N K H W}
    axis_sizes:
      H: (x.shape[2] + 2 * each(padding)[0] - each(dilation)[0] * (each(kernel_size)[0] - 1) - 1) // each(stride)[0] + 1
examples:
  - {x: [[[[1, 2, 3], [4, 5, 6]]]], kernel_size: 2, expect: [[[1, 2], [2, 3], [4, 5], [5, 6]]]}
