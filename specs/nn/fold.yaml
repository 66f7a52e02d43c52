op: fold
aliases: [col2im]
summary: Adds columns, as sliding patches, into a batch of images.
kind: product
dims: {N: [2, 1, 0], C: [2, 1]}
args:
  x:
    dtypes: numbers
    shape:
      - N
      - C * prod(each(kernel_size, 2))
      - >-
        prod((n + 2 * p - dilation * (k - 1) - 1) // s + 1
        for n, k, p, s in zip(output_size, each(kernel_size, 2), each(padding, 2), each(stride, 2)))
  output_size: {values: [[6, 5], [5, 9]]}
  kernel_size: {values: [[3, 2], 1, 3]}
  dilation: {values: [1, 2], default: 1}
  padding: {values: [0, 1, [2, 0]], default: 0}
  stride: {values: [1, 2, [3, 1]], default: 1}
real_sizes:
  standard:
    - {C: 65, output_size: [17, 19]}
  deep:
    - {C: 3, output_size: [129, 131]}
reference: convolution.fold
calls:
  torch: torch.nn.functional.fold(x, output_size, kernel_size, dilation=dilation, padding=padding, stride=stride)
  paddle: paddle.nn.functional.fold(x, output_size, kernel_size, dilations=dilation, paddings=padding, strides=stride)
  mindspore: >-
    mindspore.ops.fold(x, tensor(output_size, int32), kernel_size, dilation=dilation, padding=padding, stride=stride)
  jax: {absent: It has no such operator.}
examples:
  - {x: [[[1, 2], [2, 3], [4, 5], [5, 6]]], output_size: [2, 3], kernel_size: 2, expect: [[[[1, 4, 3], [4, 10, 6]]]]}
