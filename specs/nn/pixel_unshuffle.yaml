op: pixel_unshuffle
aliases: [SpaceToDepth]
summary: Moves square blocks of pixels into channels.
kind: movement
dims: {N: [2, 1, 0], C: [2, 1], H: [3, 1], W: [2, 5]}
args:
  x: {dtypes: [numbers, bool], shape: [N, C, H * factor, W * factor]}
  factor: {values: [2, 1, 3]}
reference: resampling.pixel_unshuffle
calls:
  torch: torch.nn.functional.pixel_unshuffle(x, factor)
  paddle: paddle.nn.functional.pixel_unshuffle(x, factor)
  mindspore: mindspore.ops.pixel_unshuffle(x, factor)
  jax: {absent: It has no such operator.}
invalid:
  - {x: [2, 2, 5, 4]}
examples:
  - {x: [[[[1, 3, 2, 4], [5, 7, 6, 8]]]], factor: 2, expect: [[[[1, 2]], [[3, 4]], [[5, 6]], [[7, 8]]]]}
