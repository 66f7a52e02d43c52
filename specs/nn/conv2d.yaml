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
real_sizes:
  standard:
    - {N: 1, C: 65, O: 67, S: [17, 19], K: [3, 3]}
    - {C: 64, O: 128, S: [16, 16], K: [3, 3]}
    - {N: 1, C: 3, O: 16, S: [65, 67], K: [7, 7]}
    - {N: 1, C: 256, O: 64, S: [14, 14], K: [1, 1]}
    - {G: 64, C: 1, O: 1, S: [28, 28], K: [3, 3]}
  deep:
    - {N: 1, C: 64, O: 64, S: [56, 56], K: [3, 3]}
    - {N: 1, C: 515, O: 129, S: [7, 7], K: [3, 3]}
    - {N: 1, C: 129, O: 515, S: [7, 7], K: [1, 1]}
    - {N: 1, C: 3, O: 8, S: [224, 257], K: [3, 3]}
    - {N: 67, C: 8, O: 8, S: [16, 16], K: [3, 3]}
    - {N: 1, C: 64, O: 32, S: [4099], K: [3]}
    - {N: 1, C: 32, O: 32, S: [9, 10, 11], K: [3, 3, 3]}
long_broadcasts: [{N: 2, C: 2, O: 16, S: [35, 37], K: [3, 3]}]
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
