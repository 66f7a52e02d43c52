op: max_pool2d
summary: The largest element of each sliding window, along one, two or three axes.
kind: reduction
accuracy: exact
dims: {N: [2, 1, 0], C: [3, 1], S: [[5, 6], [9], [5, 4, 5]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  kernel_size: {values: ["=(2, 3, 2)[:len(S)]", 3, 1]}
  stride: {values: [2, 1], default: null}
  padding: {values: [1, 0], default: 0}
  dilation: {values: [1, 2], default: 1}
  ceil_mode: {values: [false, true], default: false}
where: [2 * padding <= min(each(kernel_size)), dilation * (max(each(kernel_size)) - 1) < min(S)]
outputs: {values: same, indices: {dtype: index, unique: false}}
reference: pooling.max_pool
judge: pooling.is_max_pool
calls:
  torch:
    2d:
      when: x.ndim == 4
      call: torch.nn.functional.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode)
      order: [values]
    1d:
      when: x.ndim == 3
      call: torch.nn.functional.max_pool1d(x, kernel_size, stride, padding, dilation, ceil_mode)
      order: [values]
    3d:
      when: x.ndim == 5
      call: torch.nn.functional.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode)
      order: [values]
    indices:
      when: x.ndim == 4
      call: torch.nn.functional.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode, True)
  paddle:
    2d:
      when: x.ndim == 4
      call: paddle.nn.functional.max_pool2d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)
      order: [values]
    1d:
      when: x.ndim == 3
      call: paddle.nn.functional.max_pool1d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)
      order: [values]
    3d:
      when: x.ndim == 5
      call: paddle.nn.functional.max_pool3d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)
      order: [values]
    indices:
      when: x.ndim == 4
      call: paddle.nn.functional.max_pool2d(x, kernel_size, stride, padding, return_mask=True, ceil_mode=ceil_mode)
  mindspore:
    2d:
      when: x.ndim == 4
      call: >-
        mindspore.ops.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode=ceil_mode, return_indices=True)
    3d:
      when: x.ndim == 5
      call: >-
        mindspore.ops.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode=ceil_mode, return_indices=True)
  jax:
    call: >-
      jax.lax.reduce_window(x, -inf, jax.lax.max, [1, 1] + each(kernel_size, x.ndim - 2), [1, 1] + each(kernel_size if
      stride is None else stride, x.ndim - 2), [(0, 0)] * 2 + [(padding, padding)] * (x.ndim - 2), window_dilation=[1,
      1] + [dilation] * (x.ndim - 2))
    order: [values]
examples:
  - {x: [[[[1, 5, 2, 0], [3, 4, 8, 7]]]], kernel_size: 2, expect: {values: [[[[5, 8]]]]}}
