op: conv2d
summary: Cross-correlation of a batch with a bank of filters, along one, two or three axes.
kind: product
dims: {N: [2, 1, 0], G: [1, 2], C: [3, 1], O: [2, 1], S: [[6, 5], [9], [5, 4, 5]], K: [[3, 2, 2], [1, 3, 1], [1, 1, 1]]}
args:
  x: {dtypes: floats, shape: [N, G*C, S]}
  weight: {shape: [G*O, C, "K[:len(S)]"]}
  bias: {shape: [G*O], optional: true}
  stride: {values: [1, 2, "=(2, 1, 3)[:len(S)]"], default: 1}
  padding: {values: [0, 1, "=(2, 0, 1)[:len(S)]"], default: 0}
  dilation: {values: [1, 2], default: 1}
  groups: {values: [=G], default: 1}
where: [groups == G, "all(n + 2 * p > dilation * (k - 1) for n, k, p in zip(S, K, each(padding, 3)))"]
also_without: [bias]
reference: convolution.conv
calls:
  torch:
    2d: {when: x.ndim == 4, call: "torch.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)"}
    1d: {when: x.ndim == 3, call: "torch.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)"}
    3d: {when: x.ndim == 5, call: "torch.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)"}
  paddle:
    2d: {when: x.ndim == 4, call: "paddle.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)"}
    1d: {when: x.ndim == 3, call: "paddle.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)"}
    3d: {when: x.ndim == 5, call: "paddle.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)"}
  mindspore:
    2d: {when: x.ndim == 4, call: "mindspore.ops.conv2d(x, weight, bias, stride, 'pad', padding, dilation, groups)"}
    1d: {when: x.ndim == 3, call: "mindspore.ops.conv1d(x, weight, bias, stride, 'pad', padding, dilation, groups)"}
    3d: {when: x.ndim == 5, call: "mindspore.ops.conv3d(x, weight, bias, stride, 'pad', padding, dilation, groups)"}
  jax: >-
    jax.lax.conv_general_dilated(x, weight, each(stride, x.ndim - 2), [(p, p) for p in each(padding, x.ndim - 2)],
    rhs_dilation=each(dilation, x.ndim - 2), feature_group_count=groups)
invalid:
  - {weight: [2, 4, 3, 2]}
examples:
  - {x: [[[1, 2, 3, 4]]], weight: [[[1, 10]]], padding: 1, stride: 2, expect: [[[10, 32, 4]]]}
