op: pixel_shuffle
aliases: [DepthToSpace]
summary: Moves channels into square blocks of pixels.
kind: movement
dims: {N: [2, 1, 0], C: [2, 1], H: [3, 1], W: [2, 5]}
args:
  x: {dtypes: [numbers, bool], shape: [N, C * factor**2, H, W]}
  factor: {values: [2, 1, 3]}
reference: resampling.pixel_shuffle
calls:
  torch: torch.nn.functional.pixel_shuffle(x, factor)
  paddle: paddle.nn.functional.pixel_shuffle(x, factor)
  mindspore: mindspore.ops.pixel_shuffle(x, factor)
  jax: {absent: It has no such operator.}
invalid:
  - {x: [2, 6, 3, 2]}
examples:
  - {x: [[[[1, 2]], [[3, 4]], [[5, 6]], [[7, 8]]]], factor: 2, expect: [[[[1, 3, 2, 4], [5, 7, 6, 8]]]]}
