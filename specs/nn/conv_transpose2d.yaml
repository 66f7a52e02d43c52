op: conv_transpose2d
summary: The transpose of a convolution, along one, two or three axes.
kind: product
dims: {N: [2, 1, 0], G: [1, 2], C: [3, 1], O: [2, 1], S: [[4, 5], [7], [3, 4, 3]], K: [[3, 2, 2], [1, 3, 1], [1, 1, 1]]}
args:
  x: {dtypes: floats, shape: [N, G*C, S]}
  weight: {shape: [G*C, O, "K[:len(S)]"]}
  bias: {shape: [G*O], optional: true}
  stride: {values: [2, 1, "=(2, 1, 3)[:len(S)]"], default: 1}
  padding: {values: [0, 1], default: 0}
  output_padding: {values: [0, 1], default: 0}
  groups: {values: [=G], default: 1}
  dilation: {values: [1, 2], default: 1}
where: [groups == G, output_padding < min(each(stride))]
also_without: [bias]
real_sizes:
  standard:
    - {N: 1, C: 65, O: 67, S: [9, 11], K: [3, 3]}
    - {C: 128, O: 64, S: [8, 8], K: [4, 4]}
    - {N: 1, C: 16, O: 3, S: [65, 67], K: [3, 3]}
  deep:
    - {N: 1, C: 64, O: 64, S: [32, 32], K: [3, 3]}
    - {N: 1, C: 515, O: 129, S: [7, 7], K: [2, 2]}
    - {N: 67, C: 8, O: 8, S: [8, 8], K: [3, 3]}
    - {N: 1, C: 64, O: 32, S: [2053], K: [3]}
    - {N: 1, C: 32, O: 32, S: [5, 6, 7], K: [3, 3, 3]}
long_broadcasts: [{N: 2, C: 2, O: 16, S: [31, 33], K: [3, 3]}]
reference: convolution.conv_transpose
calls:
  torch:
    2d:
      when: x.ndim == 4
      call: torch.nn.functional.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
    1d:
      when: x.ndim == 3
      call: torch.nn.functional.conv_transpose1d(x, weight, bias, stride, padding, output_padding, groups, dilation)
    3d:
      when: x.ndim == 5
      call: torch.nn.functional.conv_transpose3d(x, weight, bias, stride, padding, output_padding, groups, dilation)
  paddle:
    2d:
      when: x.ndim == 4
      call: paddle.nn.functional.conv2d_transpose(x, weight, bias, stride, padding, output_padding, dilation, groups)
    1d:
      when: x.ndim == 3
      call: paddle.nn.functional.conv1d_transpose(x, weight, bias, stride, padding, output_padding, groups, dilation)
    3d:
      when: x.ndim == 5
      call: paddle.nn.functional.conv3d_transpose(x, weight, bias, stride, padding, output_padding, groups, dilation)
  mindspore:
    when: x.ndim == 4
    call: >-
      mindspore.ops.Conv2DTranspose(x.shape[1], weight.shape[2:], 'pad', padding, stride=stride, dilation=dilation,
      group=groups)(x, weight, (x.shape[0], weight.shape[1] * groups) + tuple((n - 1) * s - 2 * padding +
      dilation * (k - 1) + 1 for n, k, s in zip(x.shape[2:], weight.shape[2:], each(stride, 2))))
  jax: >-
    jax.lax.conv_transpose(x, weight, each(stride, x.ndim - 2), [(p, p) for p in each(padding, x.ndim - 2)],
    each(dilation, x.ndim - 2), (('NCW', 'OIW', 'NCW'), ('NCHW', 'OIHW', 'NCHW'), ('NCDHW', 'OIDHW', 'NCDHW'))[x.ndim -
    3], transpose_kernel=True, use_consistent_padding=True)
examples:
  - {x: [[[1, 2]]], weight: [[[1, 10, 100]]], stride: 2, expect: [[[1, 10, 102, 20, 200]]]}
