op: conv2d
summary: Cross-correlation of a batch of images with a bank of filters.
kind: product
dims: {N: [2, 1, 0], G: [1, 2], C: [3, 1], O: [2, 1], H: [6, 5], W: [5, 9], KH: [3, 1], KW: [2, 3]}
args:
  x: {dtypes: floats, shape: [N, G*C, H, W]}
  weight: {shape: [G*O, C, KH, KW]}
  bias: {shape: [G*O], optional: true}
  stride: {values: [1, 2, [2, 1]], default: 1}
  padding: {values: [0, 1, [2, 0]], default: 0}
  dilation: {values: [1, 2], default: 1}
  groups: {values: [=G], default: 1}
where: [groups == G]
reference: convolution.conv
calls:
  torch: torch.nn.functional.conv2d(x, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups)
  paddle: paddle.nn.functional.conv2d(x, weight, bias, stride=stride, padding=padding, dilation=dilation, groups=groups)
  mindspore: >-
    mindspore.ops.conv2d(x, weight, bias, stride=tuple(each(stride, 2)), pad_mode='pad',
    padding=tuple(each(padding, 2)), dilation=dilation, groups=groups)
invalid:
  - {weight: [2, 4, 3, 2]}
