op: interpolate
aliases: [UpsamplingBilinear2d, UpsamplingNearest2d, upsample_bilinear, upsample_nearest]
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
  - &corners mode not in ('nearest', 'nearest-exact', 'area') or align_corners is None
  - &cubic mode != 'bicubic' or x.ndim == 4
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
conventions:
  nearest_needs_images:
    summary: The nearest sample is refused along one axis.
    source: An explicit check of paddle.nn.functional.interpolate in 3.3.1, whose message says so.
    frameworks: [paddle]
    when: x.ndim == 3
    refuses: only support 4-D +or 5-D
skip:
  nan: &weightless A sample of weight zero may be multiplied or passed over, which differ when it is not finite.
  inf: *weightless
examples:
  - {x: [[[0, 4]]], size: [4], mode: linear, align_corners: false, expect: [[[0, 1, 3, 4]]]}
variants:
  scale_factor:
    summary: The size is the input's times a factor, rounded down. The samples lie 1 / scale_factor apart.
    dims: {S: [[4, 5], [7], [3, 4, 3], [10, 14]]}
    args:
      size: null
      # Up and down; a whole factor; one for each axis; and those that leave a short axis as long as a factor of 1 or 2 does.
      scale_factor: {values: [1.7, 0.7, 2.0, "=(0.8, 1.3, 2.5)[:len(S)]", 2.1, 1.1]}
      mode:
        values: [nearest, &linear "=('linear', 'bilinear', 'trilinear')[len(S) - 1]", nearest-exact, bicubic, area]
        default: nearest
      align_corners: {values: [null, true], default: null}
      recompute_scale_factor: &recompute {values: [null, true], default: null}
      antialias: &antialias {values: [false, true], default: false}
    where:
      - *corners
      - *cubic
      - &smooth not antialias or (mode in ('bilinear', 'bicubic') and not align_corners)
    real_sizes: [{N: 1, C: 65, S: [9, 11]}, {N: 1, S: [129, 131], scale_factor: 0.3, mode: bilinear}]
    calls:
      torch: >-
        torch.nn.functional.interpolate(x, scale_factor=scale_factor, mode=mode, align_corners=align_corners,
        recompute_scale_factor=recompute_scale_factor, antialias=antialias)
      paddle:
        function:
          when: mode not in ('nearest-exact', 'area') and not antialias
          call: >-
            paddle.nn.functional.interpolate(x, scale_factor=scale_factor, mode=mode, align_corners=align_corners or
            False, recompute_scale_factor=recompute_scale_factor)
        antialias:
          when: antialias
          versions: ">=3.3"
          call: >-
            paddle.nn.functional.interpolate(x, scale_factor=scale_factor, mode=mode,
            recompute_scale_factor=recompute_scale_factor, antialias=True)
      mindspore:
        when: (recompute_scale_factor or mode == 'area' or x.ndim == 5) and (mode != 'nearest-exact' or x.ndim < 5)
        call: >-
          mindspore.ops.interpolate(x, scale_factor=scale_factor, mode=mode, align_corners=align_corners,
          recompute_scale_factor=recompute_scale_factor)
      jax:
        when: mode in ('linear', 'bilinear', 'trilinear') or antialias
        call: >-
          jax.image.scale_and_translate(x, x.shape[:2] + tuple(int(n * f) for n, f in zip(x.shape[2:],
          each(scale_factor, x.ndim - 2))), tuple(range(2, x.ndim)), tensor(each(scale_factor, x.ndim - 2), float64),
          tensor([0] * (x.ndim - 2), float64), mode, antialias or False)
    examples:
      - {x: [[[0, 4, 8]]], scale_factor: 0.8, mode: linear, expect: [[[0.5, 5.5]]]}
  antialias:
    summary: The kernel is stretched over the samples that shrinking leaves out, as Pillow does.
    dims: {S: [[10, 14], [4, 5], [1, 6]]}
    args:
      size: {values: [[4, 5], [5, 7], [1, 3], [7, 20]]}
      mode: {values: [bilinear, bicubic]}
      align_corners: {default: false}
      antialias: {values: [true]}
    real_sizes: [{N: 1, C: 65, S: [19, 23], size: [9, 11]}, {N: 1, S: [129, 131], size: [32, 32]}]
    calls:
      torch: torch.nn.functional.interpolate(x, size=size, mode=mode, align_corners=align_corners, antialias=antialias)
      paddle:
        versions: ">=3.3"
        call: paddle.nn.functional.interpolate(x, size=each(size, x.ndim - 2), mode=mode, antialias=antialias)
      mindspore: {absent: Its interpolate has no antialiasing.}
      jax:
        call: jax.image.resize(x, x.shape[:2] + tuple(each(size, x.ndim - 2)), mode, antialias)
        rename: {mode: {bicubic: cubic-pytorch}}
    examples:
      - {x: [[[[0, 7, 14, 21]]]], size: [1, 2], mode: bilinear, antialias: true, expect: [[[[5, 16]]]]}
  channels_last:
    summary: The channels after the other axes.
    dims: {S: [[4, 5], [7], [3, 4, 2], [10, 14]]}
    args:
      x: {shape: [N, S, C]}
      size: {values: ["=(5, 7, 3)[:len(S)]", "=(2, 3, 2)[:len(S)]", null], default: null}
      scale_factor: {values: ["=None if size else 1.7"], default: null}
      mode: {values: [*linear, nearest, bicubic, area], default: nearest}
      align_corners: {values: [null, true], default: null}
      recompute_scale_factor: *recompute
      antialias: *antialias
      data_format: {values: ["=('NWC', 'NHWC', 'NDHWC')[len(S) - 1]"]}
    where:
      - (size is None) != (scale_factor is None)
      - size is None or not recompute_scale_factor
      - *corners
      - *cubic
      - *smooth
    real_sizes: [{N: 1, C: 65, S: [9, 11], size: [18, 22]}]
    calls:
      torch:
        when: data_format[-1] == 'C'
        call: >-
          torch.nn.functional.interpolate(x, size=size, scale_factor=scale_factor, mode=mode,
          align_corners=align_corners, recompute_scale_factor=recompute_scale_factor, antialias=antialias)
        layout: &channels_first {x: N ... C -> N C ..., out: N ... C -> N C ...}
      paddle:
        function:
          when: mode != 'nearest-exact' and (size or mode != 'area') and not antialias
          call: >-
            paddle.nn.functional.interpolate(x, size=size, scale_factor=scale_factor, mode=mode,
            align_corners=align_corners or False, recompute_scale_factor=recompute_scale_factor,
            data_format=data_format)
        antialias:
          when: antialias
          versions: ">=3.3"
          call: >-
            paddle.nn.functional.interpolate(x, size=size, scale_factor=scale_factor, mode=mode,
            recompute_scale_factor=recompute_scale_factor, antialias=True, data_format=data_format)
      mindspore:
        when: >-
          data_format[-1] == 'C' and (size or recompute_scale_factor or mode == 'area' or x.ndim == 5) and (mode !=
          'nearest-exact' or x.ndim < 5)
        call: >-
          mindspore.ops.interpolate(x, size=size and tuple(each(size, x.ndim - 2)), scale_factor=scale_factor,
          mode=mode, align_corners=align_corners, recompute_scale_factor=recompute_scale_factor)
        layout: *channels_first
      jax:
        call: jax.image.resize(x, x.shape[:1] + tuple(each(size, x.ndim - 2)) + x.shape[-1:], mode, antialias or False)
        when: size and mode not in ('nearest', 'area') and data_format[-1] == 'C'
        rename: {mode: {nearest-exact: nearest, bicubic: cubic-pytorch}}
