op: interpolate
summary: Resizes images, by the nearest sample or linearly.
kind: product
args:
  x: {dtypes: floats, shape: [N, C, H, W]}
  size: {values: [[5, 7], [1, 3], [4, 10]]}
  mode: {values: [bilinear, nearest], default: nearest}
  align_corners: {values: [false, true], default: null}
where: [mode != 'nearest' or align_corners is None]
reference: resampling.interpolate
calls:
  torch: torch.nn.functional.interpolate(x, size=size, mode=mode, align_corners=align_corners)
  paddle: paddle.nn.functional.interpolate(x, size=size, mode=mode, align_corners=align_corners)
  mindspore: mindspore.ops.interpolate(x, size=tuple(size), mode=mode, align_corners=align_corners)
