op: max_unpool2d
summary: Puts pooled values back at their indices, among zeros, along one, two or three axes.
kind: movement
dims: {N: [2, 1, 0], C: [3, 1], S: [[3, 4], [5], [3, 4, 3]]}
args:
  x: {dtypes: [numbers, bool], shape: [N, C, S]}
  indices: {shape: x.shape, index: 1, make: pooling.distinct_places}
  kernel_size: {values: [2, 3]}
  stride: {values: [2, 3], default: null}
  padding: {values: [0, 1], default: 0}
reference: pooling.max_unpool
calls:
  torch:
    2d: {when: x.ndim == 4, call: "torch.nn.functional.max_unpool2d(x, indices, kernel_size, stride, padding)"}
    1d: {when: x.ndim == 3, call: "torch.nn.functional.max_unpool1d(x, indices, kernel_size, stride, padding)"}
    3d: {when: x.ndim == 5, call: "torch.nn.functional.max_unpool3d(x, indices, kernel_size, stride, padding)"}
  paddle:
    2d:
      when: x.ndim == 4
      call: paddle.nn.functional.max_unpool2d(x, cast(indices, int32), kernel_size, stride, padding)
    1d:
      when: x.ndim == 3
      call: paddle.nn.functional.max_unpool1d(x, cast(indices, int32), kernel_size, stride, padding)
    3d:
      when: x.ndim == 5
      call: paddle.nn.functional.max_unpool3d(x, cast(indices, int32), kernel_size, stride, padding)
  mindspore:
    2d: {when: x.ndim == 4, call: "mindspore.ops.max_unpool2d(x, indices, kernel_size, stride, padding)"}
    1d: {when: x.ndim == 3, call: "mindspore.ops.max_unpool1d(x, indices, kernel_size, stride, padding)"}
    3d: {when: x.ndim == 5, call: "mindspore.ops.max_unpool3d(x, indices, kernel_size, stride, padding)"}
  jax: {absent: "Its only pooling is jax.lax.reduce_window, over fixed windows, with no divisor or indices."}
examples:
  - {x: [[[[5, 8]]]], indices: [[[[1, 6]]]], kernel_size: 2, expect: [[[[0, 5, 0, 0], [0, 0, 8, 0]]]]}
