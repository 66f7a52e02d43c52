# torch's functions and methods, where their rules do not follow from the specs' calls. docs/specs.md has the language.
# A rule for torch.NAME also serves the method, the in-place form and the ATen operator of that name.
framework: torch
keywords: [[input, self, x], [other, y, mat2], [dim, axis], [keepdim, keepdims], [value, scalars]]
ignored: device layout pin_memory requires_grad memory_format non_blocking generator out inplace cudnn_enabled

calls:
  # Arithmetic
  - torch.div(input, other, rounding_mode=None) ->
    divide(input, other) if rounding_mode is None else floor_divide(input, other) if rounding_mode == 'floor' else
    trunc_divide(input, other)
  - torch.rsub(input, other, alpha=1) -> subtract(other, input, alpha)
  - torch.Tensor.__rtruediv__(input, other) -> divide(other, input)
  - torch.Tensor.__rfloordiv__(input, other) -> floor_divide(other, input)
  - torch.Tensor.__rmod__(input, other) -> remainder(other, input)
  - torch.Tensor.__rpow__(input, other) -> pow(other, input)
  - torch.Tensor.__rmatmul__(input, other) -> matmul(other, input)
  - torch.addcmul(input, tensor1, tensor2, value=1) -> addcmul(input, tensor1, tensor2, number(value))
  - torch.addcdiv(input, tensor1, tensor2, value=1) -> addcdiv(input, tensor1, tensor2, number(value))
  - torch.clamp(input, min=None, max=None) ->
    clip(input, min, max) if not is_tensor(min) and not is_tensor(max) else
    [nothing if min is None else maximum(input, min), nothing if max is None else minimum(input, max)]
  - torch.clamp_min(input, min) -> torch.clamp(input, min=min)
  - torch.clamp_max(input, max) -> torch.clamp(input, max=max)
  - torch.where(condition) -> nonzero(condition)
  - torch.where(condition, input, other) -> where(condition, input, other)
  - torch.Tensor.where(input, condition, other) -> where(condition, input, other)
  - torch.equal(input, other) -> [equal(input, other), all(tensor(input.shape, bool))]
  - torch.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False) ->
    [isclose(input, other, rtol, atol, equal_nan), all(tensor(input.shape, bool))]
  - torch.round(input, decimals=0) -> round(input, decimals)
  - torch.fft.fft2(input, s=None, dim=(-2, -1), norm=None) -> fftn(input, s, dim, norm)
  - torch.fft.ifft2(input, s=None, dim=(-2, -1), norm=None) -> ifftn(input, s, dim, norm)
  - torch.fft.rfft2(input, s=None, dim=(-2, -1), norm=None) -> rfftn(input, s, dim, norm)
  - torch.fft.irfft2(input, s=None, dim=(-2, -1), norm=None) -> irfftn(input, s, dim, norm)
  - torch.einsum(equation, *operands, _path=None) ->
    einsum(equation, operands[0], operands[1]) if len(operands) == 2 else
    einsum(equation, operands[0][0], operands[0][1]) if is_list(operands[0]) and len(operands[0]) == 2 else
    refuse('operands')

  # Conversions and copies
  - torch.Tensor.to(input, *targets, dtype=None, other=None, _copy=False, memory_format=None) ->
    astype(input, dtype_among([dtype, other, *targets], input.dtype))
    if dtype_among([dtype, other, *targets], input.dtype) != input.dtype else
    clone(input) if _copy or not in_memory_format(input, memory_format) else nothing
  - torch.Tensor.type(input, dtype=None) -> torch.Tensor.to(input, result.dtype if dtype and result else dtype)
  - torch.Tensor.type_as(input, other) -> torch.Tensor.to(input, other.dtype)
  - torch.Tensor.double(input) -> torch.Tensor.to(input, float64)
  - torch.Tensor.float(input) -> torch.Tensor.to(input, float32)
  - torch.Tensor.bfloat16(input) -> torch.Tensor.to(input, bfloat16)
  - torch.Tensor.half(input) -> torch.Tensor.to(input, float16)
  - torch.Tensor.long(input) -> torch.Tensor.to(input, int64)
  - torch.Tensor.int(input) -> torch.Tensor.to(input, int32)
  - torch.Tensor.short(input) -> torch.Tensor.to(input, int16)
  - torch.Tensor.char(input) -> torch.Tensor.to(input, int8)
  - torch.Tensor.byte(input) -> torch.Tensor.to(input, uint8)
  - torch.Tensor.bool(input) -> torch.Tensor.to(input, bool)
  - torch.Tensor.contiguous(input, memory_format='contiguous_format') ->
    nothing if in_memory_format(input, memory_format) else clone(input)
  - torch.clone(input) -> clone(input)
  - torch.copy(input, src, non_blocking=False) -> assignment(input, (), src)
  - torch.fill(input, value) -> assignment(input, (), number(value))
  - torch.zero(input) -> zeros_like(input)

  # Views, which compute nothing unless they copy or a gradient goes back through them
  - torch.reshape(input, *shape) -> reshape(input, sizes(shape)) if reshape_copies(input, sizes(shape)) else nothing
  - torch.Tensor.reshape_as(input, other) -> torch.reshape(input, other.shape)
  - torch.flatten(input, start_dim=0, end_dim=-1) ->
    torch.reshape(input, [*input.shape[:start_dim], prod(input.shape[start_dim:(end_dim + 1) or None]),
    *input.shape[end_dim:][1:]])
  - torch.ravel(input) -> torch.reshape(input, -1)
  - torch.broadcast_to(input, size) -> nothing if prod(size) == input.size else view(broadcast_to(input, size))
  - torch.Tensor.expand(input, *size, _implicit=False) ->
    torch.broadcast_to(input, [own if wanted == -1 else
    wanted for own, wanted in zip(with_rank(input, len(sizes(size))).shape, sizes(size))])
  - torch.Tensor.expand_as(input, other) -> torch.broadcast_to(input, other.shape)
  - torch.narrow(input, dim, start, length) -> view(narrow(input, dim, start, length))
  - torch.select(input, dim, index) -> view(select(input, dim, index))
  - torch.split(input, split_size, dim=0) -> view(split(input, split_size, dim))
  - torch.split(tensor, split_size_or_sections, dim=0) -> view(split(tensor, split_size_or_sections, dim))
  - torch.chunk(input, chunks, dim=0) -> view(chunk(input, chunks, dim))
  - torch.unbind(input, dim=0) -> view(unstack(input, dim))
  - torch.diagonal(input, offset=0, dim1=0, dim2=1) -> view(diagonal(input, offset, dim1, dim2))
  - torch.Tensor.unfold(input, dimension, size, step) -> view(unfold(input, dimension, size, step))

  # Creation
  - torch.zeros(*size, dtype=None) -> zeros(sizes(size), dtype)
  - torch.ones(*size, dtype=None) -> ones(sizes(size), dtype)
  - torch.full(size, fill_value, dtype=None) -> full(size, number(fill_value), dtype)
  - torch.zeros_like(input, dtype=None) -> zeros_like(cast(like(input), dtype))
  - torch.ones_like(input, dtype=None) -> ones_like(cast(like(input), dtype))
  - torch.full_like(input, fill_value, dtype=None) -> torch.fill(cast(like(input), dtype), fill_value)
  - torch.Tensor.new_zeros(input, *size, dtype=None) -> zeros(sizes(size), dtype or input.dtype)
  - torch.Tensor.new_ones(input, *size, dtype=None) -> ones(sizes(size), dtype or input.dtype)
  - torch.Tensor.new_full(input, size, fill_value, dtype=None) ->
    full(size, in_dtype(number(fill_value), dtype or input.dtype), dtype or input.dtype)
  - torch.arange(start=0, end=None, step=1, dtype=None) ->
    arange(0 if end is None else start, start if end is None else
    end, step, dtype or (result.dtype if result else
    int64 if all(is_size(abs(number(each) or 0)) for each in (start, end, step)) else float32))
  - torch.eye(n, m=None, dtype=None) -> eye(n, m, dtype)
  - torch.rand(*size, dtype=None) -> rand(sizes(size), dtype)
  - torch.randn(*size, dtype=None) -> randn(sizes(size), dtype)
  - torch.rand_like(input, dtype=None) -> rand(input.shape, dtype or input.dtype)
  - torch.randn_like(input, dtype=None) -> randn(input.shape, dtype or input.dtype)
  - torch.randint(high, size, *, dtype=None) -> randint(size, dtype or int64, 0, high)
  - torch.randint(low, high, size, *, dtype=None) -> randint(size, dtype or int64, low, high)
  - torch.randperm(n, dtype=None) -> randperm(n, dtype or int64)
  - torch.uniform_(input, a=0.0, b=1.0) -> uniform_(input, a, b)

  # Moving elements
  - torch.cat(tensors, dim=0) -> concat([each for each in tensors if each.shape != (0,)] or tensors, dim)
  - torch.hstack(tensors) -> torch.cat(tensors, 0 if tensors[0].ndim == 1 else 1)
  - torch.vstack(tensors) -> torch.cat([with_rank(each, max(each.ndim, 2)) for each in tensors])
  - torch.tile(input, *dims) -> tile(input, sizes(dims))
  - torch.flip(input, *dims) -> flip(input, sizes(dims))
  - torch.repeat_interleave(input, repeats, dim=None, _output_size=None) -> repeat(input, repeats, dim)
  - torch.nn.functional.pad(input, pad, mode='constant', value=None) ->
    pad(with_rank(input, max(len(pad) // 2 + 2, min(input.ndim, 5))),
    [*pad, *[0] * (2 * min(input.ndim, 5) - 4 - len(pad))], mode, in_dtype(value or 0, input.dtype))
  - torch.Tensor.__getitem__(input, index) -> subscript(input, index)
  - torch.Tensor.__setitem__(input, index, value) -> assignment(input, index, value)
  - torch.index_put(input, indices, values, accumulate=False) ->
    assignment_by_indices(input, indices, values, accumulate)
  - torch.gather(input, dim, index, _sparse_grad=False) ->
    take_along_axis(corner(input, with_size(index.shape, dim, input.shape[dim])), dim, index)
  - torch.take_along_dim(input, indices, dim=None) ->
    take(input, reshaped(indices, [-1])) if dim is None else
    take_along_axis(expanded(input, broadcast_shape(input.shape, with_size(indices.shape, dim, 1))), dim,
    expanded(indices, broadcast_shape(indices.shape, with_size(input.shape, dim, 1))))
  - torch.scatter(input, dim, index, src=None, value=None) ->
    scatter(corner(input, with_size(index.shape, dim, input.shape[dim])), dim, index, corner(src, index.shape)
    if is_tensor(src) else constant(in_dtype(value if src is None else src, input.dtype), input.dtype, index.shape))
  - torch.scatter(input, dim, index, src, reduce) ->
    torch.scatter_reduce(input, dim, index, src, 'sum' if reduce == 'add' else 'prod')
  - torch.index_add(input, dim, index, source, alpha=1) ->
    [nothing if alpha == 1 else multiply(source, alpha), index_add(input, dim, index, source)]
  - torch.scatter_add(input, dim, index, src) ->
    scatter_add(corner(input, with_size(index.shape, dim, input.shape[dim])), dim, index, corner(src, index.shape))
  - torch.scatter_reduce(input, dim, index, src, reduce, include_self=True) ->
    scatter_reduce(corner(input, with_size(index.shape, dim, input.shape[dim])), dim, index, corner(src, index.shape),
    reduce, include_self)
  - torch.index_fill(input, dim, index, value) -> index_fill(input, dim, index, in_dtype(number(value), input.dtype))
  - torch.masked_fill(input, mask, value) ->
    masked_fill(expanded(input, broadcast_shape(input.shape, mask.shape)), mask, in_dtype(number(value), input.dtype))
  - torch.masked_select(input, mask) ->
    masked_select(expanded(input, broadcast_shape(input.shape, mask.shape)),
    expanded(mask, broadcast_shape(input.shape, mask.shape)))
  - torch.masked_scatter(input, mask, source) ->
    masked_scatter(expanded(input, broadcast_shape(input.shape, mask.shape)),
    expanded(mask, broadcast_shape(input.shape, mask.shape)),
    with_elements(source, prod(broadcast_shape(input.shape, mask.shape))))
  - torch.nonzero(input, _as_tuple=False) -> nonzero(input)
  - torch.nn.functional.one_hot(input, num_classes=-1) ->
    one_hot(input, num_classes if num_classes >= 0 else result.shape[-1])

  # Reductions and sorting
  - torch.max(input, dim=None, keepdim=False, other=None) ->
    maximum(input, other or dim) if is_tensor(other or dim) else
    [max(input, dim, keepdim), nothing if dim is None else argmax(input, dim, keepdim)]
  - torch.min(input, dim=None, keepdim=False, other=None) ->
    minimum(input, other or dim) if is_tensor(other or dim) else
    [min(input, dim, keepdim), nothing if dim is None else argmin(input, dim, keepdim)]
  - torch.aminmax(input, dim=None, keepdim=False) -> [min(input, dim, keepdim), max(input, dim, keepdim)]
  - torch.var(input, dim=None, unbiased=True, keepdim=False, correction=None) ->
    var(input, None, int(dim)) if dim is True or dim is False else
    var(input, dim, int(unbiased) if correction is None else correction, keepdim)
  - torch.std(input, dim=None, unbiased=True, keepdim=False, correction=None) ->
    std(input, None, int(dim)) if dim is True or dim is False else
    std(input, dim, int(unbiased) if correction is None else correction, keepdim)
  - torch.var_mean(input, dim=None, unbiased=True, keepdim=False, correction=None) ->
    [torch.var(input, dim, unbiased, keepdim, correction),
    mean(input, None if dim is True or dim is False else dim, keepdim)]
  - torch.std_mean(input, dim=None, unbiased=True, keepdim=False, correction=None) ->
    [torch.std(input, dim, unbiased, keepdim, correction),
    mean(input, None if dim is True or dim is False else dim, keepdim)]
  - torch.norm(input, p='fro', dim=None, keepdim=False, out=None, dtype=None) ->
    vector_norm(input, 2 if p in ('fro', None) else p, dim, keepdim, dtype=dtype)
  - torch.linalg.norm(input, ord=None, dim=None, keepdim=False, dtype=None) ->
    torch.norm(input, ord, dim, keepdim, dtype=dtype)
    if ord in (None, 'fro') or len(each(input.shape if dim is None else dim)) == 1 else
    matrix_norm(input, ord, keepdim) if dim is None else refuse('dim')
  - torch.median(input, dim=None, keepdim=False) ->
    median(reshaped(input, [-1]), 0) if dim is None else median(input, dim, keepdim)
  - torch.quantile(input, q, dim=None, keepdim=False, interpolation='linear') ->
    quantile(input, q, dim, keepdim, interpolation)
  - torch.diff(input, n=1, dim=-1, prepend=None, append=None) ->
    diff(input, n, dim, prepend, append) if n else refuse('n')
  - torch.topk(input, k, dim=-1, largest=True, _sorted=True) -> topk(input, k, dim, largest)
  - torch.unique(input, _sorted=True, _return_inverse=False, _return_counts=False, dim=None) -> unique(input)
  - torch.unique_consecutive(input, _return_inverse=False, _return_counts=False, dim=None) ->
    unique_consecutive(input, dim)

  # Layers
  - torch.nn.functional.softmax(input, dim=None, _stacklevel=3, dtype=None) ->
    softmax(input, int(input.ndim not in (0, 1, 3)) if dim is None else dim, dtype=dtype)
  - torch.nn.functional.log_softmax(input, dim=None, _stacklevel=3, dtype=None) ->
    log_softmax(input, int(input.ndim not in (0, 1, 3)) if dim is None else dim, dtype=dtype)
  - torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False,
    scale=None, _enable_gqa=False) ->
    refuse('query') if query.ndim > 4 else without(scaled_dot_product_attention(with_rank(query, 4), with_rank(key, 4),
    with_rank(value, 4), attn_mask, is_causal, scale, with_rank(query, 4).shape[1] > with_rank(key, 4).shape[1]),
    dropout_p=dropout_p > 0)
  - torch.nn.functional.embedding(input, weight, padding_idx=None, max_norm=None, _norm_type=2.0,
    scale_grad_by_freq=False, _sparse=False) ->
    embedding(weight, input, padding_idx)
  # The offsets' values are not recorded, so the bags are of equal size.
  - torch.nn.functional.embedding_bag(input, weight, offsets=None, max_norm=None, _norm_type=2,
    scale_grad_by_freq=False, mode='mean', _sparse=False, per_sample_weights=None, include_last_offset=False,
    padding_idx=None) ->
    embedding_bag(weight, reshaped(input, [-1]), even_starts(input.size, offsets.size - include_last_offset
    if input.ndim == 1 else input.shape[0]), mode, per_sample_weights and reshaped(per_sample_weights, [-1]),
    padding_idx)
  - torch.nn.functional.dropout(input, p=0.5, training=True, inplace=False) ->
    dropout(input, p) if training and p else nothing
  # torch has no kernel for dropping whole channels: it makes these calls.
  - torch.nn.functional.dropout2d(input, p=0.5, training=True, inplace=False) ->
    [bernoulli(tensor(input.shape[:2], input.dtype), 1 - p),
    multiply(input, tensor([*input.shape[:2], *[1] * (input.ndim - 2)], input.dtype))] if training and p else nothing
  - torch.dropout(input, p, train) -> torch.nn.functional.dropout(input, p, train is not False)
  - torch.conv2d(input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1) ->
    conv2d(with_rank(input, weight.ndim), weight, bias, per_axis(stride), per_axis(padding), per_axis(dilation), groups)
  - torch.conv_transpose2d(input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1) ->
    conv_transpose2d(with_rank(input, weight.ndim), weight, bias, per_axis(stride), per_axis(padding),
    per_axis(output_padding), groups, per_axis(dilation))
  # Without running statistics, any will do. Only the variant that moves them takes float32 weights in training.
  - torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None, bias=None, training=False,
    momentum=0.1, eps=1e-05) ->
    batch_norm(input, running_mean or tensor(input.shape[1:2], (weight or input).dtype),
    running_var or constant(1, (weight or input).dtype, input.shape[1:2]), weight, bias, training, eps,
    momentum=momentum if training and (running_mean or (weight or input).dtype != input.dtype) else None)
  - torch.batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled=True) ->
    torch.nn.functional.batch_norm(input, running_mean, running_var, weight, bias, training, momentum, eps)
  - torch.nn.functional.instance_norm(input, running_mean=None, running_var=None, weight=None, bias=None,
    use_input_stats=True, _momentum=0.1, eps=1e-05) ->
    without(instance_norm(input, weight, bias, eps), running_mean=running_mean, running_var=running_var)
    if use_input_stats else batch_norm(input, running_mean, running_var, weight, bias, False, eps)
  - torch.layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05, _cudnn_enable=True) ->
    layer_norm(input, normalized_shape, weight, bias, eps)
  - torch.group_norm(input, num_groups, weight=None, bias=None, eps=1e-05, cudnn_enabled=True) ->
    group_norm(input, num_groups, weight, bias, eps)
  - torch.rms_norm(input, normalized_shape, weight=None, eps=None) ->
    rms_norm(input, normalized_shape, weight, 2.0 ** (-52 if input.dtype == float64 else -23) if eps is None else eps)
  - torch.max_pool1d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, _return_indices=False) ->
    max_pool2d(with_rank(input, 3), per_axis(kernel_size), per_axis(stride), per_axis(padding), per_axis(dilation),
    ceil_mode)
  - torch.max_pool2d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, _return_indices=False) ->
    max_pool2d(with_rank(input, 4), per_axis(kernel_size), per_axis(stride), per_axis(padding), per_axis(dilation),
    ceil_mode)
  - torch.max_pool3d(input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, _return_indices=False) ->
    max_pool2d(with_rank(input, 5), per_axis(kernel_size), per_axis(stride), per_axis(padding), per_axis(dilation),
    ceil_mode)
  - torch.avg_pool1d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True) ->
    avg_pool2d(with_rank(input, 3), per_axis(kernel_size), per_axis(stride), per_axis(padding), ceil_mode,
    count_include_pad)
  - torch.avg_pool2d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True,
    divisor_override=None) ->
    avg_pool2d(with_rank(input, 4), per_axis(kernel_size), per_axis(stride), per_axis(padding), ceil_mode,
    count_include_pad, divisor_override)
  - torch.avg_pool3d(input, kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True,
    divisor_override=None) ->
    avg_pool2d(with_rank(input, 5), per_axis(kernel_size), per_axis(stride), per_axis(padding), ceil_mode,
    count_include_pad, divisor_override)
  - torch.adaptive_avg_pool1d(input, output_size) ->
    adaptive_avg_pool2d(with_rank(input, 3), pooled(input, output_size, 1))
  - torch.adaptive_avg_pool2d(input, output_size) ->
    adaptive_avg_pool2d(with_rank(input, 4), pooled(input, output_size, 2))
  - torch.adaptive_avg_pool3d(input, output_size) ->
    adaptive_avg_pool2d(with_rank(input, 5), pooled(input, output_size, 3))
  - torch.adaptive_max_pool1d(input, output_size, _return_indices=False) ->
    adaptive_max_pool2d(with_rank(input, 3), pooled(input, output_size, 1))
  - torch.adaptive_max_pool2d(input, output_size, _return_indices=False) ->
    adaptive_max_pool2d(with_rank(input, 4), pooled(input, output_size, 2))
  - torch.adaptive_max_pool3d(input, output_size, _return_indices=False) ->
    adaptive_max_pool2d(with_rank(input, 5), pooled(input, output_size, 3))
  - torch.nn.functional.interpolate(input, size=None, scale_factor=None, mode='nearest', align_corners=None,
    recompute_scale_factor=None, antialias=False) ->
    interpolate(input, size=None if per_axis(scale_factor) else
    each(size, input.ndim - 2), mode=mode, scale_factor=per_axis(scale_factor), align_corners=align_corners,
    antialias=antialias, recompute_scale_factor=recompute_scale_factor)
  - torch.nn.functional.upsample_nearest(input, size=None, scale_factor=None) ->
    torch.nn.functional.interpolate(input, size, scale_factor)
  - torch.nn.functional.upsample_bilinear(input, size=None, scale_factor=None) ->
    torch.nn.functional.interpolate(input, size, scale_factor, 'bilinear', True)
  - torch.cosine_similarity(x1, x2, dim=1, eps=1e-08) ->
    cosine_similarity(expanded(x1, broadcast_shape(x1.shape, x2.shape)),
    expanded(x2, broadcast_shape(x1.shape, x2.shape)), dim, eps)
  - torch.nn.functional.smooth_l1_loss(input, target, size_average=None, reduce=None, reduction='mean', beta=1.0) ->
    smooth_l1_loss(input, target, beta, reduction) if beta else l1_loss(input, target, reduction)
  - torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=0, reduction='mean',
    zero_infinity=False) ->
    refuse('targets') if targets.ndim != 2 else ctc_loss(log_probs, targets, input_lengths, target_lengths, blank,
    zero_infinity, reduction)
  - torch.nn.functional.gaussian_nll_loss(input, target, var, full=False, eps=1e-06, reduction='mean') ->
    gaussian_nll_loss(input, target, reshaped(var, [*var.shape, 1])
    if is_tensor(var) and var.shape == input.shape[:-1] else var, full, eps, reduction)
  - torch.nn.functional.grid_sample(input, grid, mode='bilinear', padding_mode='zeros', align_corners=None) ->
    grid_sample(input, grid, mode, padding_mode, align_corners or False)

  # Optimisers. Their other forms are made of the calls above, or of their _foreach_ versions.
  - torch._fused_adamw(input, grads, exp_avgs, exp_avg_sqs, _max_exp_avg_sqs, state_steps, lr, beta1, beta2,
    weight_decay, eps, amsgrad=False, maximize=False, grad_scale=None, found_inf=None) ->
    without(zipped(adamw(input, grads, exp_avgs, exp_avg_sqs, int(number(state_steps)), number(lr, 0.001), beta1, beta2,
    eps, weight_decay)), grad_scale=grad_scale, found_inf=found_inf)
  - torch._fused_adam(input, grads, exp_avgs, exp_avg_sqs, _max_exp_avg_sqs, state_steps, lr, beta1, beta2,
    weight_decay, eps, amsgrad=False, maximize=False, grad_scale=None, found_inf=None) ->
    without(zipped(adam(input, grads, exp_avgs, exp_avg_sqs, int(number(state_steps)), number(lr, 0.001), beta1, beta2,
    eps, weight_decay)), grad_scale=grad_scale, found_inf=found_inf)
  # The first step takes the buffer for zero.
  - torch._fused_sgd(input, grads, momentum_buffer_list, weight_decay, momentum, lr, dampening=0, nesterov=False,
    maximize=False, is_first_step=False, grad_scale=None, found_inf=None) ->
    without(zipped(sgd(input, grads, number(lr, 0.001), weight_decay, momentum=momentum or None, nesterov=nesterov,
    buffer=constant(0, input.dtype, input.shape) if is_first_step and momentum else momentum_buffer_list)),
    grad_scale=grad_scale, found_inf=found_inf)
  - torch._amp_foreach_non_finite_check_and_unscale(input, _found_inf, inv_scale) ->
    zipped([isfinite(input), multiply(input, inv_scale)])

aliases:
  torch.add: torch.Tensor.__add__ torch.Tensor.__radd__ torch.Tensor.__iadd__
  torch.sub: torch.subtract torch.Tensor.__sub__ torch.Tensor.__isub__
  torch.rsub: torch.Tensor.__rsub__
  torch.mul: torch.Tensor.__mul__ torch.Tensor.__rmul__ torch.Tensor.__imul__
  torch.div: torch.divide torch.Tensor.__truediv__ torch.Tensor.__itruediv__ torch.Tensor.__div__ torch.Tensor.__idiv__
  torch.Tensor.__rtruediv__: torch.Tensor.__rdiv__
  torch.floor_divide: torch.Tensor.__floordiv__ torch.Tensor.__ifloordiv__
  torch.remainder: torch.Tensor.__mod__ torch.Tensor.__imod__
  torch.pow: torch.Tensor.__pow__ torch.Tensor.__ipow__
  torch.matmul: torch.Tensor.__matmul__ torch.linalg.matmul torch.mm torch.bmm torch.mv
  torch.neg: torch.Tensor.__neg__
  torch.abs: torch.Tensor.__abs__
  torch.eq: torch.Tensor.__eq__
  torch.ne: torch.Tensor.__ne__
  torch.lt: torch.Tensor.__lt__
  torch.le: torch.Tensor.__le__
  torch.gt: torch.Tensor.__gt__
  torch.ge: torch.Tensor.__ge__
  torch.bitwise_not: torch.Tensor.__invert__
  torch.bitwise_and: torch.Tensor.__and__ torch.Tensor.__rand__ torch.Tensor.__iand__
  torch.bitwise_or: torch.Tensor.__or__ torch.Tensor.__ror__ torch.Tensor.__ior__
  torch.bitwise_xor: torch.Tensor.__xor__ torch.Tensor.__rxor__ torch.Tensor.__ixor__
  torch.bitwise_left_shift: torch.Tensor.__lshift__ torch.Tensor.__ilshift__
  torch.bitwise_right_shift: torch.Tensor.__rshift__ torch.Tensor.__irshift__
  torch.trunc: torch.fix
  torch.acos: torch.arccos
  torch.asin: torch.arcsin
  torch.atan: torch.arctan
  torch.atan2: torch.arctan2
  torch.acosh: torch.arccosh
  torch.asinh: torch.arcsinh
  torch.atanh: torch.arctanh
  torch.clamp: torch.clip
  torch.cat: torch.concat torch.concatenate
  torch.tile: torch.Tensor.repeat
  torch.split: torch.split_with_sizes torch.unsafe_split torch.unsafe_split_with_sizes
  torch.nonzero: torch.argwhere
  torch.conv2d: >-
    torch.conv1d torch.conv3d torch.nn.functional.conv1d torch.nn.functional.conv2d torch.nn.functional.conv3d
  torch.conv_transpose2d: >-
    torch.conv_transpose1d torch.conv_transpose3d torch.nn.functional.conv_transpose1d
    torch.nn.functional.conv_transpose2d torch.nn.functional.conv_transpose3d
  torch.layer_norm: torch.nn.functional.layer_norm torch.native_layer_norm
  torch.group_norm: torch.nn.functional.group_norm
  torch.rms_norm: torch.nn.functional.rms_norm torch._fused_rms_norm
  torch.dropout: torch.native_dropout
  torch.max_pool1d: >-
    torch.nn.functional.max_pool1d torch.nn.functional.max_pool1d_with_indices torch.max_pool1d_with_indices
  torch.max_pool2d: >-
    torch.nn.functional.max_pool2d torch.nn.functional.max_pool2d_with_indices aten.max_pool2d_with_indices
  torch.max_pool3d: >-
    torch.nn.functional.max_pool3d torch.nn.functional.max_pool3d_with_indices aten.max_pool3d_with_indices
  torch.avg_pool1d: torch.nn.functional.avg_pool1d
  torch.avg_pool2d: torch.nn.functional.avg_pool2d
  torch.avg_pool3d: torch.nn.functional.avg_pool3d
  torch.adaptive_avg_pool1d: torch.nn.functional.adaptive_avg_pool1d
  torch.adaptive_avg_pool2d: torch.nn.functional.adaptive_avg_pool2d aten._adaptive_avg_pool2d
  torch.adaptive_avg_pool3d: torch.nn.functional.adaptive_avg_pool3d aten._adaptive_avg_pool3d
  torch.adaptive_max_pool1d: >-
    torch.nn.functional.adaptive_max_pool1d torch.nn.functional.adaptive_max_pool1d_with_indices
  torch.adaptive_max_pool2d: >-
    torch.nn.functional.adaptive_max_pool2d torch.nn.functional.adaptive_max_pool2d_with_indices
  torch.adaptive_max_pool3d: >-
    torch.nn.functional.adaptive_max_pool3d torch.nn.functional.adaptive_max_pool3d_with_indices
  torch.nn.functional.scaled_dot_product_attention: aten.scaled_dot_product_attention
  torch.nn.functional.linear: aten.linear
  torch.nn.functional.bilinear: torch.bilinear
  torch.nn.functional.pad: aten.pad
  torch.nn.functional.one_hot: aten.one_hot
  torch.nn.functional.gelu: aten.gelu
  torch.nn.functional.glu: aten.glu
  torch.nn.functional.celu: aten.celu
  torch.nn.functional.prelu: aten.prelu
  torch.nn.functional.leaky_relu: aten.leaky_relu
  torch.nn.functional.hardtanh: aten.hardtanh
  torch.nn.functional.hardshrink: aten.hardshrink
  torch.nn.functional.softshrink: aten.softshrink
  torch.nn.functional.softplus: aten.softplus
  torch.nn.functional.threshold: aten.threshold
  torch.nn.functional.logsigmoid: aten.log_sigmoid aten.log_sigmoid_forward
  torch.nn.functional.pixel_shuffle: aten.pixel_shuffle
  torch.nn.functional.pixel_unshuffle: aten.pixel_unshuffle
  torch.nn.functional.channel_shuffle: aten.channel_shuffle
  torch.cosine_similarity: torch.nn.functional.cosine_similarity
  torch.nn.functional.interpolate: torch.nn.functional.upsample
  torch.nn.functional.dropout2d: torch.nn.functional.dropout3d
  torch.nn.functional.pairwise_distance: aten.pairwise_distance
  torch.nn.functional.affine_grid: aten.affine_grid_generator
  torch.nn.functional.unfold: aten.im2col
  torch.nn.functional.fold: aten.col2im

left_out: >-
  torch.empty torch.empty_like torch.empty_strided torch.empty_permuted torch.new_empty torch.new_empty_strided
  torch.new torch.tensor torch.as_tensor torch.asarray torch.from_numpy torch.new_tensor torch.scalar_tensor
  torch.resize torch.resize_as torch.set torch.view torch.view_as torch.view_as_real torch.view_as_complex
  torch.as_strided torch.alias torch.detach torch.transpose torch.t torch.T torch.mT torch.permute torch.movedim
  torch.moveaxis torch.swapaxes torch.swapdims torch.squeeze torch.unsqueeze torch.unflatten torch.atleast_1d
  torch.atleast_2d torch.atleast_3d torch.meshgrid torch.broadcast_tensors torch.tensor_split torch.hsplit torch.vsplit
  torch.dsplit torch.Tensor.__pos__ torch.resolve_conj torch.resolve_neg torch.broadcast_shapes torch.cpu torch.cuda
  torch.pin_memory torch.numpy torch.tolist torch.item torch.data torch.grad torch.backward torch.requires_grad
  torch.retain_grad torch.register_hook torch.record_stream torch.share_memory torch.data_ptr torch.size torch.shape
  torch.dim torch.ndim torch.numel torch.stride torch.dtype torch.device torch.element_size torch.is_contiguous
  torch.is_floating_point torch.is_complex torch.is_nonzero torch.is_same_size torch.result_type torch.promote_types
  torch.Tensor.__bool__ torch.Tensor.__int__ torch.Tensor.__float__ torch.Tensor.__index__ torch.Tensor.__len__
  torch._make_dual torch._unpack_dual torch.Tensor.__iter__ torch.Tensor.__array__ torch.Tensor.__deepcopy__
  torch.Tensor.__format__ torch.Tensor.__repr__
