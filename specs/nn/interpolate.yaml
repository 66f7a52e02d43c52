op: interpolate
summary: Resizes one, two or three axes, by the nearest sample, linearly, cubically or by averaging.
kind: product
dims: {N: [2, 1], C: [3, 1], S: [[4, 5], [7], [3, 4, 2], [1, 6], [10, 14]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  size: {values: ["=(5, 7, 3)[:len(S)]", "=(1, 3, 2)[:len(S)]", "=(4, 10, 5)[:len(S)]"]}
  mode:
    values: ["=('linear', 'bilinear', 'trilinear')[len(S) - 1]", nearest, nearest-exact, bicubic, area]
    default: nearest
  align_corners: {values: [false, true], default: null}
where:
  - mode not in ('nearest', 'nearest-exact', 'area') or align_corners is None
  - mode != 'bicubic' or x.ndim == 4
real_sizes:
  standard:
    - {N: 1, C: 65, S: [9, 11], size: [18, 22]}
    - {N: 1, S: [129, 131], size: [64, 64]}
  deep:
    - {N: 1, S: [64, 64], size: [255, 257]}
reference: resampling.interpolate
calls:
  torch: torch.nn.functional.interpolate(x, size=size, mode=mode, align_corners=align_corners)
  paddle:
    when: mode != 'nearest-exact'
    call: paddle.nn.functional.interpolate(x, size=size, mode=mode, align_corners=align_corners)
  mindspore:
    when: mode != 'nearest-exact' or x.ndim < 5
    call: mindspore.ops.interpolate(x, size=tuple(size), mode=mode, align_corners=align_corners)
  jax:
    call: jax.image.resize(x, tuple(x.shape[:2]) + tuple(size), mode, antialias=False)
    when: mode not in ('nearest', 'area') and not align_corners
    rename: {mode: {nearest-exact: nearest, bicubic: cubic-pytorch}}
skip:
  nan: &weightless A sample of weight zero may be multiplied or passed over, which differ when it is not finite.
  inf: *weightless
examples:
  - {x: [[[0, 4]]], size: [4], mode: linear, align_corners: false, expect: [[[0, 1, 3, 4]]]}
