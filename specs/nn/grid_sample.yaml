op: grid_sample
aliases: [grid_sampler, grid_sampler_2d, grid_sampler_3d]
summary: Samples images or volumes at the points of a grid, whose coordinates run from -1 to 1.
kind: product
dims: {N: [2, 1, 0], C: [2, 1], S: [[4, 5], [3, 4, 2], [1, 6]], P: [[3, 6, 2], [1, 1, 1]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  grid: {shape: [N, "P[:len(S)]", len(S)], range: [-1.5, 1.5], make: resampling.clear_of_edges}
  mode: {values: [bilinear, nearest, bicubic], default: bilinear}
  padding_mode: {values: [zeros, border, reflection], default: zeros}
  align_corners: {values: [false, true]}
where: [mode != 'bicubic' or x.ndim == 4]
real_sizes: [{N: 1, C: 65, S: [9, 11], P: [15, 17]}, {S: [16, 16], P: [64, 128]}]
reference: resampling.grid_sample
calls:
  torch: torch.nn.functional.grid_sample(x, grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners)
  paddle:
    when: mode != 'bicubic'
    call: paddle.nn.functional.grid_sample(x, grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners)
  mindspore:
    when: mode != 'bicubic'
    call: mindspore.ops.grid_sample(x, grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners)
  jax: {absent: It has no such operator.}
skip:
  nan: &weightless A sample of weight zero may be multiplied or passed over, which differ when it is not finite.
  inf: *weightless
examples:
  - x: [[[[1, 2], [3, 4]]]]
    grid: [[[[0, 0], [1, -1], [20000, 0]]]]
    align_corners: true
    expect: [[[[2.5, 2, 0]]]]
