# mindspore.mint, the interface that follows PyTorch's. An operator's main function is the form `mint`.
# tests/specs/test_mint.py holds this list against the package.
framework: mindspore
calls:
  # arithmetic
  abs: {mint: mindspore.mint.abs(x)}
  add: {mint: "mindspore.mint.add(x, y, alpha=alpha)"}
  addcdiv:
    mint:
      <<: &no_cpu {absent: It has no kernel for the CPU in 2.10.0., devices: [ascend]}
      call: mindspore.mint.addcdiv(x, y, z, value=value)
  addcmul: {mint: {<<: *no_cpu, call: "mindspore.mint.addcmul(x, y, z, value=value)"}}
  clip:
    mint: mindspore.mint.clamp(x, min=min, max=max)
    mint_clip: mindspore.mint.clip(x, min=min, max=max)
  divide:
    mint: mindspore.mint.div(x, y)
    mint_divide: mindspore.mint.divide(x, y)
  floor_divide: {mint: "mindspore.mint.floor_divide(x, y)"}
  fmod: {mint: "mindspore.mint.fmod(x, y)"}
  gcd: {mint: "mindspore.mint.gcd(x, y)"}
  lerp: {mint: "mindspore.mint.lerp(x, y, weight)"}
  maximum: {mint: "mindspore.mint.maximum(x, y)"}
  minimum: {mint: "mindspore.mint.minimum(x, y)"}
  multiply: {mint: "mindspore.mint.mul(x, y)"}
  nan_to_num: {mint: "mindspore.mint.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)"}
  negative:
    mint: mindspore.mint.neg(x)
    mint_negative: mindspore.mint.negative(x)
  reciprocal: {mint: mindspore.mint.reciprocal(x)}
  remainder: {mint: "mindspore.mint.remainder(x, y)"}
  sign: {mint: {call: mindspore.mint.sign(x), when: x.dtype not in complex}}
  square: {mint: mindspore.mint.square(x)}
  subtract: {mint: "mindspore.mint.sub(x, y, alpha=alpha)"}
  trunc_divide: {mint: "mindspore.mint.div(x, y, rounding_mode='trunc')"}

  # comparison
  equal: {mint: "mindspore.mint.eq(x, y)"}
  greater:
    mint: mindspore.mint.gt(x, y)
    mint_greater: mindspore.mint.greater(x, y)
  greater_equal:
    mint: mindspore.mint.ge(x, y)
    mint_greater_equal: mindspore.mint.greater_equal(x, y)
  isclose: {mint: "mindspore.mint.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)"}
  isfinite: {mint: mindspore.mint.isfinite(x)}
  isinf: {mint: mindspore.mint.isinf(x)}
  isnan: {mint: mindspore.mint.isnan(x)}
  isneginf: {mint: {<<: *no_cpu, call: mindspore.mint.isneginf(x)}}
  less:
    mint: mindspore.mint.lt(x, y)
    mint_less: mindspore.mint.less(x, y)
  less_equal:
    mint: mindspore.mint.le(x, y)
    mint_less_equal: mindspore.mint.less_equal(x, y)
  not_equal:
    mint: mindspore.mint.ne(x, y)
    mint_not_equal: mindspore.mint.not_equal(x, y)

  # complex
  imag: {mint: mindspore.mint.imag(x)}
  polar: {mint: "mindspore.mint.polar(radius, angle)"}
  real: {mint: mindspore.mint.real(x)}

  # creation
  arange: {mint: {<<: *no_cpu, call: "mindspore.mint.arange(start, stop, step, dtype=dtype)"}}
  eye: {mint: "mindspore.mint.eye(rows, columns, dtype=dtype)"}
  full: {mint: {<<: *no_cpu, call: "mindspore.mint.full(shape, value, dtype=dtype)"}}
  full_like: {mint: {<<: *no_cpu, call: "mindspore.mint.full_like(x, value)"}}
  linspace: {mint: {<<: *no_cpu, call: "mindspore.mint.linspace(start, stop, count, dtype=dtype)", when: count != 0}}
  ones: {mint: "mindspore.mint.ones(shape, dtype=dtype)"}
  ones_like: {mint: {<<: *no_cpu, call: mindspore.mint.ones_like(x)}}
  zeros: {mint: "mindspore.mint.zeros(shape, dtype=dtype)"}
  zeros_like: {mint: {<<: *no_cpu, call: mindspore.mint.zeros_like(x)}}

  # indexing
  index_add: {mint: "mindspore.mint.index_add(x, axis, cast(index, int32), source)"}
  index_select: {mint: {<<: *no_cpu, call: "mindspore.mint.index_select(x, axis, index)"}}
  masked_select: {mint: "mindspore.mint.masked_select(x, mask)"}
  narrow: {mint: "mindspore.mint.narrow(x, axis, start, length)"}
  one_hot: {mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.one_hot(x, classes)"}}
  scatter: {mint: "mindspore.mint.scatter(x, axis, index, source)"}
  scatter_add: {mint: {<<: *no_cpu, call: "mindspore.mint.scatter_add(x, axis, index, source)"}}
  take: {mint: {<<: *no_cpu, call: "mindspore.mint.take(x, index)"}}
  take_along_axis: {mint: "mindspore.mint.gather(x, axis, index)"}
  tril: {mint: {<<: *no_cpu, call: "mindspore.mint.tril(x, offset)"}}
  triu: {mint: "mindspore.mint.triu(x, offset)"}
  where: {mint: "mindspore.mint.where(condition, x, y)"}

  # linalg
  addmm: {mint: {<<: *no_cpu, call: "mindspore.mint.addmm(base, x, y, beta=beta, alpha=alpha)"}}
  addmv: {mint: {<<: *no_cpu, call: "mindspore.mint.addmv(base, x, y, beta=beta, alpha=alpha)"}}
  baddbmm: {mint: {<<: *no_cpu, call: "mindspore.mint.baddbmm(base, x, y, beta=beta, alpha=alpha)"}}
  cross: {mint: "mindspore.mint.cross(x, y, dim=axis)"}
  dot: {mint: {<<: *no_cpu, call: "mindspore.mint.dot(x, y)"}}
  einsum: {mint: {<<: *no_cpu, call: "mindspore.mint.einsum(equation, x, y)"}}
  inv: {mint: {<<: *no_cpu, call: mindspore.mint.linalg.inv(a)}}
  matmul:
    mint: mindspore.mint.matmul(x, y)
    mint_mm: {<<: *no_cpu, call: "mindspore.mint.mm(x, y)", when: x.ndim == y.ndim == 2}
    mint_mv: {<<: *no_cpu, call: "mindspore.mint.mv(x, y)", when: x.ndim == 2 and y.ndim == 1}
    mint_bmm: {call: "mindspore.mint.bmm(x, y)", when: "x.ndim == y.ndim == 3 and x.shape[0] == y.shape[0]"}
  matrix_norm: {mint: "mindspore.mint.linalg.matrix_norm(a, ord=ord, keepdim=keepdims)"}
  outer: {mint: {<<: *no_cpu, call: "mindspore.mint.outer(x, y)"}}
  qr: {mint: {<<: *no_cpu, call: "mindspore.mint.linalg.qr(a, mode=mode)"}}
  solve_triangular:
    mint: {<<: *no_cpu, call: "mindspore.mint.triangular_solve(b, a, upper=upper, unitriangular=unitriangular)[0]"}
  trace: {mint: {<<: *no_cpu, call: mindspore.mint.trace(x), when: x.ndim == 2}}
  vecdot: {mint: {<<: *no_cpu, call: "mindspore.mint.vdot(x, y)", when: x.ndim == y.ndim == 1}}

  # logic
  bitwise_and: {mint: "mindspore.mint.bitwise_and(x, y)"}
  bitwise_invert: {mint: {<<: *no_cpu, call: mindspore.mint.bitwise_not(x)}}
  bitwise_or: {mint: {<<: *no_cpu, call: "mindspore.mint.bitwise_or(x, y)"}}
  bitwise_xor: {mint: {<<: *no_cpu, call: "mindspore.mint.bitwise_xor(x, y)"}}
  logical_and: {mint: "mindspore.mint.logical_and(x, y)"}
  logical_not: {mint: mindspore.mint.logical_not(x)}
  logical_or: {mint: "mindspore.mint.logical_or(x, y)"}
  logical_xor: {mint: "mindspore.mint.logical_xor(x, y)"}

  # nn
  adaptive_avg_pool2d:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.nn.functional.adaptive_avg_pool2d(x, output_size) if x.ndim == 4 else
        mindspore.mint.nn.functional.adaptive_avg_pool1d(x, output_size) if x.ndim == 3 else
        mindspore.mint.nn.functional.adaptive_avg_pool3d(x, output_size)
  adaptive_max_pool2d:
    mint:
      call: >-
        mindspore.mint.nn.functional.adaptive_max_pool2d(x, output_size, True) if x.ndim == 4 else
        mindspore.mint.nn.functional.adaptive_max_pool1d(x, output_size, True)
      when: x.ndim < 5
  avg_pool2d:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode, count_include_pad,
        divisor_override) if x.ndim == 4 else mindspore.mint.nn.functional.avg_pool1d(x, kernel_size, stride, padding,
        ceil_mode, count_include_pad) if x.ndim == 3 else mindspore.mint.nn.functional.avg_pool3d(x, kernel_size,
        stride, padding, ceil_mode, count_include_pad, divisor_override)
      when: x.ndim > 3 or divisor_override is None
  batch_norm:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.nn.functional.batch_norm(x, None if training else mean, None if training else var, weight=weight,
        bias=bias, training=training, eps=eps)
  binary_cross_entropy:
    mint: mindspore.mint.nn.functional.binary_cross_entropy(x, target, weight=weight, reduction=reduction)
  binary_cross_entropy_with_logits:
    mint:
      call: >-
        mindspore.mint.nn.functional.binary_cross_entropy_with_logits(x, target, weight=weight, pos_weight=pos_weight,
        reduction=reduction)
  conv2d:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups) if x.ndim == 4 else
        mindspore.mint.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups) if x.ndim == 3 else
        mindspore.mint.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)
    mint_tbc:
      <<: *no_cpu
      call: mindspore.mint.conv_tbc(x, weight, bias, each(padding)[0])
      when: x.ndim == 3 and bias is not None
      layout: {x: N C T -> T N C, weight: O C K -> K C O, out: N O T -> T N O}
  conv_transpose2d:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.nn.functional.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups,
        dilation)
      when: x.ndim == 4
  cosine_embedding_loss:
    mint:
      <<: *no_cpu
      call: mindspore.mint.nn.functional.cosine_embedding_loss(x, y, target, margin=margin, reduction=reduction)
  cross_entropy:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.nn.functional.cross_entropy(x, labels, weight=weight, ignore_index=ignore_index,
        reduction=reduction, label_smoothing=label_smoothing)
  elu:
    mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.elu(x, alpha=alpha)"}
    mint_inplace: {<<: *no_cpu, call: "mindspore.mint.nn.functional.elu_(x, alpha=alpha)"}
  embedding:
    mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.embedding(indices, weight, padding_idx=padding_idx)"}
  fold:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.nn.functional.fold(x, output_size, kernel_size, dilation=dilation, padding=padding,
        stride=stride)
  gelu:
    mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.gelu(x, approximate=approximate)"}
    mint_npu: {<<: *no_cpu, call: "mindspore.mint.npu_gelu(x, approximate=approximate)"}
  glu: {mint: "mindspore.mint.nn.functional.glu(x, dim=axis)"}
  grid_sample:
    mint:
      call: >-
        mindspore.mint.nn.functional.grid_sample(x, grid, mode=mode, padding_mode=padding_mode,
        align_corners=align_corners)
      when: mode != 'bicubic'
  group_norm: {mint: "mindspore.mint.nn.functional.group_norm(x, num_groups, weight=weight, bias=bias, eps=eps)"}
  hardshrink: {mint: "mindspore.mint.nn.functional.hardshrink(x, lambd=lambd)"}
  hardsigmoid: {mint: mindspore.mint.nn.functional.hardsigmoid(x)}
  hardswish: {mint: mindspore.mint.nn.functional.hardswish(x)}
  hardtanh:
    mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.hardtanh(x, min_val=min_val, max_val=max_val)"}
    mint_inplace: {<<: *no_cpu, call: "mindspore.mint.nn.functional.hardtanh_(x, min_val=min_val, max_val=max_val)"}
  im2col:
    mint:
      <<: *no_cpu
      call: mindspore.mint.nn.functional.unfold(x, kernel_size, dilation=dilation, padding=padding, stride=stride)
  interpolate:
    mint:
      call: mindspore.mint.nn.functional.interpolate(x, size=tuple(size), mode=mode, align_corners=align_corners)
      when: mode not in ('area', 'nearest-exact')
    mint_upsample:
      call: mindspore.mint.nn.functional.upsample(x, size=tuple(size), mode=mode, align_corners=align_corners)
      when: mode not in ('area', 'nearest-exact')
  kl_div:
    mint:
      <<: *no_cpu
      call: mindspore.mint.nn.functional.kl_div(x, target, log_target=log_target, reduction=reduction)
  l1_loss: {mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.l1_loss(x, target, reduction=reduction)"}}
  layer_norm:
    mint:
      <<: *no_cpu
      call: mindspore.mint.nn.functional.layer_norm(x, normalized_shape, weight=weight, bias=bias, eps=eps)
  leaky_relu: {mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.leaky_relu(x, negative_slope=negative_slope)"}}
  linear: {mint: "mindspore.mint.nn.functional.linear(x, weight, bias)"}
  log_softmax: {mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.log_softmax(x, axis)"}}
  logsigmoid: {mint: {<<: *no_cpu, call: mindspore.mint.nn.functional.logsigmoid(x)}}
  max_pool2d:
    mint:
      <<: *no_cpu
      call: mindspore.mint.nn.functional.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode, True)
      when: x.ndim == 4
  max_unpool2d:
    mint:
      <<: *no_cpu
      call: mindspore.mint.nn.functional.max_unpool2d(x, indices, kernel_size, stride, padding)
      when: x.ndim == 4
  mish: {mint: {<<: *no_cpu, call: mindspore.mint.nn.functional.mish(x)}}
  mse_loss: {mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.mse_loss(x, target, reduction=reduction)"}}
  nll_loss:
    mint:
      call: >-
        mindspore.mint.nn.functional.nll_loss(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction)
  normalize: {mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.normalize(x, p=p, dim=axis, eps=eps)"}}
  pixel_shuffle: {mint: "mindspore.mint.nn.functional.pixel_shuffle(x, factor)"}
  prelu: {mint: "mindspore.mint.nn.functional.prelu(x, weight)"}
  relu:
    mint: mindspore.mint.nn.functional.relu(x)
    mint_inplace: {<<: *no_cpu, call: mindspore.mint.nn.functional.relu_(x)}
  relu6: {mint: {<<: *no_cpu, call: mindspore.mint.nn.functional.relu6(x)}}
  selu: {mint: {<<: *no_cpu, call: mindspore.mint.nn.functional.selu(x)}}
  sigmoid:
    mint: mindspore.mint.sigmoid(x)
    mint_inplace: {<<: *no_cpu, call: mindspore.mint.nn.functional.sigmoid_(x)}
  silu: {mint: mindspore.mint.nn.functional.silu(x)}
  smooth_l1_loss: {mint: "mindspore.mint.nn.functional.smooth_l1_loss(x, target, beta=beta, reduction=reduction)"}
  soft_margin_loss:
    mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.soft_margin_loss(x, target, reduction=reduction)"}
  softmax:
    mint: mindspore.mint.softmax(x, axis)
    mint_functional: mindspore.mint.nn.functional.softmax(x, axis)
  softplus: {mint: "mindspore.mint.nn.functional.softplus(x, beta=beta, threshold=threshold)"}
  softshrink: {mint: "mindspore.mint.nn.functional.softshrink(x, lambd=lambd)"}
  threshold:
    mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.threshold(x, threshold, value)"}
    mint_inplace: {<<: *no_cpu, call: "mindspore.mint.nn.functional.threshold_(x, threshold, value)"}

  # random
  bernoulli: {mint: {<<: *no_cpu, call: "mindspore.mint.bernoulli(full(p, x.dtype))"}}
  dropout: {mint: {<<: *no_cpu, call: "mindspore.mint.nn.functional.dropout(x, p=p, training=training)"}}
  multinomial: {mint: {<<: *no_cpu, call: "mindspore.mint.multinomial(x, count, replacement)"}}
  normal: {mint: {<<: *no_cpu, call: "mindspore.mint.normal(full(mean, x.dtype), full(std, x.dtype))"}}
  rand:
    mint: {<<: *no_cpu, call: "mindspore.mint.rand(tuple(size), dtype=dtype)"}
    mint_like: {<<: *no_cpu, call: "mindspore.mint.rand_like(full(0, dtype))"}
  randint:
    mint: {<<: *no_cpu, call: "mindspore.mint.randint(low, high, tuple(size), dtype=dtype)"}
    mint_like: {<<: *no_cpu, call: "mindspore.mint.randint_like(full(0, dtype), low, high)"}
  randn:
    mint: {<<: *no_cpu, call: "mindspore.mint.randn(tuple(size), dtype=dtype)"}
    mint_like: {<<: *no_cpu, call: "mindspore.mint.randn_like(full(0, dtype))"}
  randperm: {mint: {<<: *no_cpu, call: "mindspore.mint.randperm(n, dtype=dtype)"}}

  # reduction
  all: {mint: "mindspore.mint.all(x, axis, keepdims)"}
  any:
    mint:
      call: mindspore.mint.any(x) if axis is None else mindspore.mint.any(x, axis, keepdims)
      when: each(axis) != axis and (axis is not None or not keepdims)
  bincount: {mint: {<<: *no_cpu, call: "mindspore.mint.bincount(x, weights=weights, minlength=minlength)"}}
  cdist: {mint: {call: "mindspore.mint.cdist(x, y, p)", when: x.ndim <= 3}}
  count_nonzero: {mint: {<<: *no_cpu, call: "mindspore.mint.count_nonzero(x, axis)"}}
  cummax: {mint: "mindspore.mint.cummax(x, axis)"}
  cummin: {mint: {<<: *no_cpu, call: "mindspore.mint.cummin(x, axis)"}}
  cumulative_prod: {mint: "mindspore.mint.cumprod(x, axis)"}
  cumulative_sum: {mint: {<<: *no_cpu, call: "mindspore.mint.cumsum(x, axis)"}}
  diff: {mint: "mindspore.mint.diff(x, n=n, dim=axis, prepend=prepend, append=append)"}
  histc: {mint: {<<: *no_cpu, call: "mindspore.mint.histc(x, bins=bins, min=low, max=high)"}}
  logsumexp: {mint: {<<: *no_cpu, call: "mindspore.mint.logsumexp(x, axis, keepdims)", when: axis is not None}}
  max:
    mint_max:
      call: mindspore.mint.max(x) if axis is None else mindspore.mint.max(x, axis, keepdims)[0]
      when: axis in (-1, 0) or axis is None and not keepdims
  mean: {mint: "mindspore.mint.mean(x, axis, keepdims)"}
  median:
    mint: {<<: *no_cpu, call: "mindspore.mint.median(x, axis, keepdims)", when: axis is not None}
    mint_whole: {<<: *no_cpu, call: mindspore.mint.median(x), when: axis is None and not keepdims, order: [values]}
  min:
    mint_min:
      call: mindspore.mint.min(x) if axis is None else mindspore.mint.min(x, axis, keepdims)[0]
      when: axis in (-1, 0) or axis is None and not keepdims
  nansum: {mint: "mindspore.mint.nansum(x, axis, keepdims)"}
  prod: {mint: "mindspore.mint.prod(x, axis, keepdims)"}
  std:
    mint: {<<: *no_cpu, call: "mindspore.mint.std(x, dim=axis, correction=correction, keepdim=keepdims)"}
    mint_std_mean:
      <<: *no_cpu
      call: mindspore.mint.std_mean(x, dim=axis, correction=correction, keepdim=keepdims)[0]
  sum: {mint: "mindspore.mint.sum(x, axis, keepdims)"}
  var:
    mint: {<<: *no_cpu, call: "mindspore.mint.var(x, dim=axis, correction=correction, keepdim=keepdims)"}
    mint_var_mean:
      <<: *no_cpu
      call: mindspore.mint.var_mean(x, dim=axis, correction=correction, keepdim=keepdims)[0]
  vector_norm:
    mint: {<<: *no_cpu, call: "mindspore.mint.linalg.vector_norm(x, ord=p, dim=axis, keepdim=keepdims)"}
    mint_norm: {<<: *no_cpu, call: "mindspore.mint.norm(x, p=float(p), dim=axis, keepdim=keepdims)"}
    mint_linalg_norm:
      <<: *no_cpu
      call: mindspore.mint.linalg.norm(x, ord=p, dim=axis, keepdim=keepdims)
      when: axis in (-1, 0)

  # rounding
  ceil: {mint: mindspore.mint.ceil(x)}
  floor: {mint: mindspore.mint.floor(x)}
  frac: {mint: {<<: *no_cpu, call: mindspore.mint.frac(x)}}
  round:
    mint: mindspore.mint.round(x)
    mint_special: mindspore.mint.special.round(x)
    mint_decimals: {<<: *no_cpu, call: "mindspore.mint.round(x, decimals=decimals)", when: decimals != 0}
  trunc:
    mint: mindspore.mint.trunc(x)
    mint_fix: mindspore.mint.fix(x)

  # shape
  broadcast_to: {mint: "mindspore.mint.broadcast_to(x, shape)"}
  chunk: {mint: "mindspore.mint.chunk(x, chunks, dim=axis)"}
  clone: {mint: {<<: *no_cpu, call: mindspore.mint.clone(x)}}
  concat:
    mint: mindspore.mint.cat(tensors, dim=axis)
    mint_concat: mindspore.mint.concat(tensors, dim=axis)
    mint_hstack:
      call: mindspore.mint.hstack(tensors)
      when: tensors[0].ndim > 1 and axis in (1, 1 - tensors[0].ndim)
    mint_dstack:
      call: mindspore.mint.dstack(tensors)
      when: tensors[0].ndim > 2 and axis in (2, 2 - tensors[0].ndim)
  diag: {mint: {<<: *no_cpu, call: "mindspore.mint.diag(x, offset)"}}
  expand_dims: {mint: "mindspore.mint.unsqueeze(x, axis)"}
  flatten:
    mint: mindspore.mint.flatten(x, start_dim=first, end_dim=last)
    mint_functional: mindspore.mint.nn.functional.flatten(x, start_dim=first, end_dim=last)
    mint_ravel: mindspore.mint.ravel(x)
  flip: {mint: "mindspore.mint.flip(x, axes)"}
  meshgrid: {mint: "mindspore.mint.meshgrid(*tensors, indexing=indexing)"}
  pad: {mint: "mindspore.mint.nn.functional.pad(x, widths, mode=mode, value=value)"}
  permute_dims:
    mint: mindspore.mint.permute(x, tuple(axes))
    mint_transpose:
      call: mindspore.mint.transpose(x, 0, -1)
      when: axes in ([1, 0], [-1, -2], [-1, -2, -3]) and len(axes) == x.ndim
    mint_swapaxes:
      call: mindspore.mint.swapaxes(x, 0, -1)
      when: axes in ([1, 0], [-1, -2], [-1, -2, -3]) and len(axes) == x.ndim
    mint_t: {call: mindspore.mint.t(x), when: "x.ndim == 2 and axes in ([1, 0], [-1, -2])"}
  repeat:
    mint:
      <<: *no_cpu
      call: >-
        mindspore.mint.repeat_interleave(x, tensor(repeats, int64) if each(repeats) == repeats else repeats, dim=axis)
  reshape: {mint: "mindspore.mint.reshape(x, shape)"}
  roll:
    mint: {<<: *no_cpu, call: "mindspore.mint.roll(x, shift) if axis is None else mindspore.mint.roll(x, shift, axis)"}
  split: {mint: "mindspore.mint.split(x, sizes, dim=axis)"}
  squeeze: {mint: {call: "mindspore.mint.squeeze(x, axis)", when: axis is not None}}
  stack: {mint: {<<: *no_cpu, call: "mindspore.mint.stack(tensors, dim=axis)"}}
  tile: {mint: "mindspore.mint.tile(x, tuple(repetitions))"}
  unstack: {mint: "mindspore.mint.unbind(x, dim=axis)"}

  # sorting
  argmax: {mint: {<<: *no_cpu, call: "mindspore.mint.argmax(x, dim=axis, keepdim=keepdims)"}}
  argmin: {mint: {<<: *no_cpu, call: "mindspore.mint.argmin(x, dim=axis, keepdim=keepdims)"}}
  argsort: {mint: {<<: *no_cpu, call: "mindspore.mint.argsort(x, dim=axis, descending=descending, stable=stable)"}}
  kthvalue: {mint: {<<: *no_cpu, call: "mindspore.mint.kthvalue(x, k, dim=axis, keepdim=keepdims)"}}
  nonzero: {mint: mindspore.mint.nonzero(x)}
  searchsorted: {mint: "mindspore.mint.searchsorted(sequence, x, right=right)"}
  sort: {mint: {<<: *no_cpu, call: "mindspore.mint.sort(x, dim=axis, descending=descending, stable=stable)"}}
  topk: {mint: {<<: *no_cpu, call: "mindspore.mint.topk(x, k, dim=axis, largest=largest)"}}
  unique: {mint: {<<: *no_cpu, call: "mindspore.mint.unique(x, return_inverse=True, return_counts=True)"}}
  unique_consecutive: {mint: "mindspore.mint.unique_consecutive(x, return_inverse=True, return_counts=True, dim=axis)"}

  # special
  erf: {mint: mindspore.mint.erf(x)}
  erfc: {mint: mindspore.mint.erfc(x)}
  erfinv: {mint: mindspore.mint.erfinv(x)}
  sinc: {mint: mindspore.mint.sinc(x)}
  xlogy: {mint: "mindspore.mint.xlogy(x, y)"}

  # transcendental
  acos:
    mint: {<<: *no_cpu, call: mindspore.mint.acos(x)}
    mint_arccos: {<<: *no_cpu, call: mindspore.mint.arccos(x)}
  acosh:
    mint: {<<: *no_cpu, call: mindspore.mint.acosh(x)}
    mint_arccosh: {<<: *no_cpu, call: mindspore.mint.arccosh(x)}
  asin:
    mint: {<<: *no_cpu, call: mindspore.mint.asin(x)}
    mint_arcsin: {<<: *no_cpu, call: mindspore.mint.arcsin(x)}
  asinh:
    mint: {<<: *no_cpu, call: mindspore.mint.asinh(x)}
    mint_arcsinh: {<<: *no_cpu, call: mindspore.mint.arcsinh(x)}
  atan:
    mint: {<<: *no_cpu, call: mindspore.mint.atan(x)}
    mint_arctan: {<<: *no_cpu, call: mindspore.mint.arctan(x)}
  atan2:
    mint: {<<: *no_cpu, call: "mindspore.mint.atan2(y, x)"}
    mint_arctan2: {<<: *no_cpu, call: "mindspore.mint.arctan2(y, x)"}
  atanh:
    mint: mindspore.mint.atanh(x)
    mint_arctanh: mindspore.mint.arctanh(x)
  cos: {mint: mindspore.mint.cos(x)}
  cosh: {mint: mindspore.mint.cosh(x)}
  exp: {mint: mindspore.mint.exp(x)}
  exp2: {mint: {<<: *no_cpu, call: mindspore.mint.exp2(x)}}
  expm1: {mint: mindspore.mint.expm1(x)}
  log: {mint: mindspore.mint.log(x)}
  log10: {mint: {<<: *no_cpu, call: mindspore.mint.log10(x)}}
  log1p: {mint: mindspore.mint.log1p(x)}
  log2: {mint: {<<: *no_cpu, call: mindspore.mint.log2(x)}}
  logaddexp: {mint: {<<: *no_cpu, call: "mindspore.mint.logaddexp(x, y)"}}
  logaddexp2: {mint: {<<: *no_cpu, call: "mindspore.mint.logaddexp2(x, y)"}}
  pow:
    mint: mindspore.mint.pow(x, y)
    mint_float_power: {call: "mindspore.mint.float_power(x, y)", when: x.dtype == y.dtype == float64}
  rsqrt: {mint: mindspore.mint.rsqrt(x)}
  sin: {mint: mindspore.mint.sin(x)}
  sinh: {mint: mindspore.mint.sinh(x)}
  sqrt: {mint: mindspore.mint.sqrt(x)}
  tan: {mint: mindspore.mint.tan(x)}
  tanh: {mint: mindspore.mint.tanh(x)}

variants:
  batch_norm:
    running_float32:
      mint:
        <<: *no_cpu
        call: >-
          mindspore.mint.nn.functional.batch_norm(x, mean, var, weight=weight, bias=bias, training=training,
          momentum=momentum, eps=eps)
        updates: [mean, var]
    running:
      mint:
        <<: *no_cpu
        call: >-
          mindspore.mint.nn.functional.batch_norm(x, mean, var, weight=weight, bias=bias, training=training,
          momentum=momentum, eps=eps)
        updates: [mean, var]
    float32_weights:
      mint:
        <<: *no_cpu
        call: >-
          mindspore.mint.nn.functional.batch_norm(x, None if training else mean, None if training else var,
          weight=weight, bias=bias, training=training, eps=eps)
  conv2d:
    padding:
      mint:
        <<: *no_cpu
        call: >-
          mindspore.mint.nn.functional.conv2d(x, weight, bias, stride, sides(padding, 1), dilation, groups) if x.ndim ==
          4 else mindspore.mint.nn.functional.conv1d(x, weight, bias, stride, sides(padding, 1), dilation, groups) if
          x.ndim == 3 else mindspore.mint.nn.functional.conv3d(x, weight, bias, stride, sides(padding, 1), dilation,
          groups)
        when: sides(padding, x.ndim - 2) == 'valid' or sides(padding, x.ndim - 2) == 'same' and max(each(stride)) == 1
  cross_entropy:
    soft_labels:
      mint:
        <<: *no_cpu
        call: >-
          mindspore.mint.nn.functional.cross_entropy(x, labels, weight=weight, reduction=reduction,
          label_smoothing=label_smoothing)
    images:
      mint:
        <<: *no_cpu
        call: >-
          mindspore.mint.nn.functional.cross_entropy(x, labels, weight=weight, ignore_index=ignore_index,
          reduction=reduction, label_smoothing=label_smoothing)
  cumulative_prod:
    dtype: {mint: "mindspore.mint.cumprod(x, axis, dtype=dtype)"}
  cumulative_sum:
    dtype: {mint: {<<: *no_cpu, call: "mindspore.mint.cumsum(x, axis, dtype=dtype)"}}
  interpolate:
    scale_factor:
      mint:
        call: >-
          mindspore.mint.nn.functional.interpolate(x, scale_factor=scale_factor, mode=mode, align_corners=align_corners,
          recompute_scale_factor=recompute_scale_factor)
        when: mode not in ('area', 'nearest-exact')
  layer_norm:
    float32_weights:
      mint:
        <<: *no_cpu
        call: mindspore.mint.nn.functional.layer_norm(x, normalized_shape, weight=weight, bias=bias, eps=eps)
  nansum:
    dtype: {mint: "mindspore.mint.nansum(x, axis, keepdims, dtype=dtype)"}
  nll_loss:
    images:
      mint:
        <<: *no_cpu
        call: >-
          mindspore.mint.nn.functional.nll_loss(x, labels, weight=weight, ignore_index=ignore_index,
          reduction=reduction)
  pad:
    negative: {mint: "mindspore.mint.nn.functional.pad(x, widths, mode=mode, value=value)"}
  prod:
    dtype: {mint: "mindspore.mint.prod(x, axis, keepdims, dtype=dtype)"}
  softmax:
    dtype: {mint: "mindspore.mint.softmax(x, axis, dtype=dtype)"}
  sum:
    dtype: {mint: "mindspore.mint.sum(x, axis, keepdims, dtype=dtype)"}
  vector_norm:
    dtype:
      mint: {<<: *no_cpu, call: "mindspore.mint.linalg.vector_norm(x, ord=p, dim=axis, keepdim=keepdims, dtype=dtype)"}

conventions:
  interpolate:
    no_factor_in_mint:
      summary: Older releases of mint take no scale_factor with "bilinear" or "bicubic".
      source: An explicit check of mindspore.mint.nn.functional.interpolate in 2.7.0, whose message says so.
      refuses: scale_factor option can only be set with
  std:
    unbiased_in_mint: &unbiased
      summary: In mint, Bessel's correction is the default, where the Array API has none.
      source: The signatures of mindspore.mint.std and mindspore.mint.var in 2.10.0.
      defaults: {correction: 1}
  var: {unbiased_in_mint: *unbiased}
