op: affine_grid
aliases: [affine_grid_generator]
summary: The sampling grids of a batch of affine maps, in two or three dimensions.
kind: product
dims: {N: [2, 1], R: [2, 3]}
args:
  theta: {dtypes: floats, shape: [N, R, R + 1]}
  size: {values: ["=(N, 3, 4, 5, 2)[:R + 2]", "=(N, 1, 2, 7, 3)[:R + 2]"]}
  align_corners: {values: [false, true], default: false}
real_sizes: [{size: [2, 3, 65, 129]}]
reference: resampling.affine_grid
calls:
  torch: torch.nn.functional.affine_grid(theta, list(size), align_corners=align_corners)
  paddle: paddle.nn.functional.affine_grid(theta, list(size), align_corners=align_corners)
  mindspore: mindspore.ops.affine_grid(theta, tuple(size), align_corners=align_corners)
  jax: {absent: It has no such operator.}
conventions:
  corners_aligned:
    summary: Corners are aligned by default.
    source: The signature of paddle.nn.functional.affine_grid in 3.3.1.
    frameworks: [paddle]
    defaults: {align_corners: true}
skip:
  inf: A coordinate of zero may be computed as a tiny number, and an infinite coefficient tells the two apart.
examples:
  - {theta: [[[2, 0, 1], [0, 1, 0]]], size: [1, 1, 1, 2], align_corners: false, expect: [[[[0, 0], [2, 0]]]]}
