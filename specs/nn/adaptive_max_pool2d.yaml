op: adaptive_max_pool2d
aliases: [adaptive_max_pool1d_with_indices, adaptive_max_pool2d_with_indices, adaptive_max_pool3d_with_indices]
summary: The largest elements of windows that cut one, two or three axes into a given number of parts.
kind: reduction
accuracy: exact
dims: {N: [2, 1, 0], C: [3, 1], S: [[6, 5], [9], [5, 4, 5], [6, 4, 8]]}  # The last divides evenly.
args:
  x: {dtypes: reals, shape: [N, C, S]}
  output_size: {values: ["=(3, 2, 4)[:len(S)]", 1, 4, 7]}
shapes:
  - {x: [1, 1, 190, 190]}
outputs: {values: same, indices: {dtype: index, unique: false}}
reference: pooling.adaptive_max_pool
judge: pooling.is_adaptive_max_pool
calls:
  torch:
    2d: {when: x.ndim == 4, call: "torch.nn.functional.adaptive_max_pool2d(x, output_size, True)"}
    1d: {when: x.ndim == 3, call: "torch.nn.functional.adaptive_max_pool1d(x, output_size, True)"}
    3d: {when: x.ndim == 5, call: "torch.nn.functional.adaptive_max_pool3d(x, output_size, True)"}
  paddle:
    2d: {when: x.ndim == 4, call: "paddle.nn.functional.adaptive_max_pool2d(x, output_size, True)"}
    3d: {when: x.ndim == 5, call: "paddle.nn.functional.adaptive_max_pool3d(x, output_size, True)"}
    1d: {when: x.ndim == 3, call: "paddle.nn.functional.adaptive_max_pool1d(x, each(output_size)[0], True)"}
  mindspore:
    2d: {when: x.ndim == 4, call: "mindspore.ops.adaptive_max_pool2d(x, output_size, True)"}
    3d: {when: x.ndim == 5, call: "mindspore.ops.adaptive_max_pool3d(x, output_size, True)"}
    1d:
      when: x.ndim == 3 and x.shape[2] % each(output_size)[0] == 0
      call: mindspore.ops.adaptive_max_pool1d(x, each(output_size)[0])
      order: [values]
  jax: {absent: "Its only pooling is jax.lax.reduce_window, over fixed windows, with no divisor or indices."}
examples:
  - {x: [[[1, 2, 6, 5, 3]]], output_size: 2, expect: {values: [[[6, 6]]]}}
