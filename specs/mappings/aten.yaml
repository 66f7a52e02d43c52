# The ATen operators that torch.yaml does not serve: those under another name, and those that compute gradients.
framework: torch

calls:
  - aten._to_copy(input, dtype=None) -> clone(input) if dtype in (None, input.dtype) else astype(input, dtype)
  - aten.index(input, indices) -> by_indices(input, indices)
  - aten._index_put_impl(input, indices, values, accumulate=False, _unsafe=False) ->
    torch.index_put(input, indices, values, accumulate)
  - aten.constant_pad_nd(input, pad, value=0) -> torch.nn.functional.pad(input, pad, 'constant', value)
  - aten.reflection_pad2d(input, padding) -> torch.nn.functional.pad(input, padding, 'reflect')
  - aten.replication_pad2d(input, padding) -> torch.nn.functional.pad(input, padding, 'replicate')
  - aten.norm(input, p=2, dim=None, keepdim=False, dtype=None) -> torch.norm(input, p, dim, keepdim, dtype=dtype)
  - aten._unique2(input, _sorted=True, _return_inverse=False, _return_counts=False) -> unique(input)
  - aten._cdist_forward(x1, x2, p, _compute_mode) -> cdist(x1, x2, p)
  - aten._scaled_mm(input, other, scale_a, scale_b, bias=None, scale_result=None, out_dtype=None,
    _use_fast_accum=False) ->
    scaled_mm(input, other, scale_a, scale_b, bias, out_dtype)
  # normalization is 0 for none, 1 for the root of the length and 2 for the length.
  - aten._fft_c2c(input, dim, normalization, forward) ->
    fftn(input, None, dim, ('backward', 'ortho', 'forward')[normalization]) if forward else
    ifftn(input, None, dim, ('forward', 'ortho', 'backward')[normalization])
  - aten._fft_r2c(input, dim, normalization, onesided) ->
    rfftn(input, None, dim, ('backward', 'ortho', 'forward')[normalization]) if onesided else
    aten._fft_c2c(input, dim, normalization, True)
  - aten._fft_c2r(input, dim, normalization, last_dim_size) ->
    irfftn(input, [*[input.shape[axis] for axis in dim[:-1]], last_dim_size], dim,
    ('forward', 'ortho', 'backward')[normalization])

  - aten._softmax(input, dim, half_to_float) -> softmax(input, dim, dtype=float32 if half_to_float else None)
  - aten._log_softmax(input, dim, half_to_float) -> log_softmax(input, dim, dtype=float32 if half_to_float else None)
  - aten.elu(input, alpha=1, scale=1, input_scale=1) ->
    elu(input, alpha) if (scale, input_scale) == (1, 1) else
    celu(input, alpha) if scale == 1 and abs(alpha * input_scale - 1) < 1e-12 else
    selu(input) if input_scale == 1 and abs(alpha - 1.6732632423543772) + abs(scale - 1.0507009873554805) < 1e-12 else
    refuse('scale')
  - aten._prelu_kernel(input, weight) -> prelu(input, reshaped(weight, [-1]))
  - aten.embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False, _sparse=False) ->
    embedding(weight, indices, None if padding_idx < 0 else padding_idx)
  - aten._embedding_bag(weight, indices, offsets, scale_grad_by_freq=False, mode=0, _sparse=False,
    per_sample_weights=None, include_last_offset=False, padding_idx=-1) ->
    torch.nn.functional.embedding_bag(indices, weight, offsets, mode=('sum', 'mean', 'max')[mode],
    per_sample_weights=per_sample_weights, include_last_offset=include_last_offset, padding_idx=None
    if padding_idx is None or padding_idx < 0 else padding_idx)
  - aten.convolution(input, weight, bias, stride, padding, dilation, transposed, output_padding, groups, *_hints) ->
    torch.conv_transpose2d(input, weight, bias, stride, padding, output_padding, groups, dilation) if transposed else
    torch.conv2d(input, weight, bias, stride, padding, dilation, groups)
  - aten.cudnn_convolution(input, weight, padding, stride, dilation, groups, *_hints) ->
    torch.conv2d(input, weight, None, stride, padding, dilation, groups)
  - aten._native_batch_norm_legit.no_stats(input, weight, bias, training, momentum, eps) ->
    torch.batch_norm(input, weight, bias, None, None, training, momentum, eps)
  - aten._batch_norm_with_update(input, weight, bias, running_mean, running_var, momentum, eps) ->
    torch.batch_norm(input, weight, bias, running_mean, running_var, True, momentum, eps)
  - aten._batch_norm_no_update(input, weight, bias, running_mean, running_var, momentum, eps) ->
    torch.batch_norm(input, weight, bias, running_mean, running_var, False, momentum, eps)
  - aten.instance_norm(input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled) ->
    torch.nn.functional.instance_norm(input, running_mean, running_var, weight, bias, use_input_stats, momentum, eps)
  - aten.native_group_norm(input, weight, bias, _N, _C, _HxW, group, eps) -> group_norm(input, group, weight, bias, eps)

  # One overload has a list of scales, and the other an argument for each.
  - aten.upsample_nearest2d(input, output_size, *scales) ->
    torch.nn.functional.interpolate(input, output_size, sizes(scales), 'nearest')
  - aten._upsample_nearest_exact2d(input, output_size, *scales) ->
    torch.nn.functional.interpolate(input, output_size, sizes(scales), 'nearest-exact')
  - aten.upsample_bilinear2d(input, output_size, align_corners, *scales) ->
    torch.nn.functional.interpolate(input, output_size, sizes(scales),
    ('linear', 'bilinear', 'trilinear')[input.ndim - 3], align_corners)
  - aten.upsample_bicubic2d(input, output_size, align_corners, *scales) ->
    torch.nn.functional.interpolate(input, output_size, sizes(scales), 'bicubic', align_corners)
  - aten._upsample_bilinear2d_aa(input, output_size, align_corners, *scales) ->
    torch.nn.functional.interpolate(input, output_size, sizes(scales), 'bilinear', align_corners, antialias=True)
  - aten._upsample_bicubic2d_aa(input, output_size, align_corners, *scales) ->
    torch.nn.functional.interpolate(input, output_size, sizes(scales), 'bicubic', align_corners, antialias=True)
  - aten.grid_sampler(input, grid, interpolation_mode, padding_mode, align_corners) ->
    grid_sample(input, grid, ('bilinear', 'nearest', 'bicubic')[interpolation_mode],
    ('zeros', 'border', 'reflection')[padding_mode], align_corners)
  - aten.cudnn_grid_sampler(input, grid) -> grid_sample(input, grid, 'bilinear', 'zeros', True)

  - aten._scaled_dot_product_flash_attention(query, key, value, dropout_p=0.0, is_causal=False,
    _return_debug_mask=False, scale=None) ->
    aten.scaled_dot_product_attention(query, key, value, None, dropout_p, is_causal, scale)
  - aten._scaled_dot_product_flash_attention_for_cpu(query, key, value, dropout_p=0.0, is_causal=False, attn_mask=None,
    scale=None) ->
    aten.scaled_dot_product_attention(query, key, value, attn_mask, dropout_p, is_causal, scale)
  - aten._scaled_dot_product_efficient_attention(query, key, value, attn_bias, _compute_log_sumexp, dropout_p=0.0,
    is_causal=False, _return_debug_mask=False, scale=None) ->
    aten.scaled_dot_product_attention(query, key, value, attn_bias, dropout_p, is_causal, scale)

  # A reduction is 0 for none, 1 for the mean and 2 for the sum.
  - aten.nll_loss_forward(input, target, weight=None, reduction=1, ignore_index=-100) ->
    nll_loss(input, target, weight, ignore_index, ('none', 'mean', 'sum')[reduction])
  - aten.cross_entropy_loss(input, target, weight=None, reduction=1, ignore_index=-100, label_smoothing=0.0) ->
    torch.nn.functional.cross_entropy(input, target, weight, ignore_index=ignore_index,
    reduction=('none', 'mean', 'sum')[reduction], label_smoothing=label_smoothing)
  - aten.mse_loss(input, target, reduction=1) -> mse_loss(input, target, ('none', 'mean', 'sum')[reduction])
  - aten.l1_loss(input, target, reduction=1) -> l1_loss(input, target, ('none', 'mean', 'sum')[reduction])
  - aten.smooth_l1_loss(input, target, reduction=1, beta=1.0) ->
    smooth_l1_loss(input, target, beta, ('none', 'mean', 'sum')[reduction])
  - aten.huber_loss(input, target, reduction=1, delta=1.0) ->
    huber_loss(input, target, delta, ('none', 'mean', 'sum')[reduction])
  - aten.soft_margin_loss(input, target, reduction=1) ->
    soft_margin_loss(input, target, ('none', 'mean', 'sum')[reduction])
  - aten.kl_div(input, target, reduction=1, log_target=False) ->
    kl_div(input, target, log_target, ('none', 'mean', 'sum')[reduction])
  - aten.binary_cross_entropy(input, target, weight=None, reduction=1) ->
    binary_cross_entropy(input, target, weight, ('none', 'mean', 'sum')[reduction])
  - aten.binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None, reduction=1) ->
    binary_cross_entropy_with_logits(input, target, weight, pos_weight, ('none', 'mean', 'sum')[reduction])
  # Dropout is judged as a sampler, which has no gradient check. Its backward call is these two products.
  - aten.native_dropout_backward(grad_output, mask, scale) ->
    [multiply(grad_output, mask), multiply(grad_output, scale)]

# Where a call has only the forward result, or only the input's shape, an input is drawn like that.
backward:
  - aten.sigmoid_backward(_grad_output, output) -> sigmoid(wrt(like(output)))
  - aten.tanh_backward(_grad_output, output) -> tanh(wrt(like(output)))
  - aten.logit_backward(_grad_output, input, eps=None) -> torch.logit(wrt(input), eps)
  - aten.threshold_backward(_grad_output, input, threshold) ->
    relu(wrt(like(input))) if threshold == 0 else threshold(wrt(input), threshold, 0)
  - aten.gelu_backward(_grad_output, input, approximate='none') -> gelu(wrt(input), approximate)
  - aten.silu_backward(_grad_output, input) -> silu(wrt(input))
  - aten.mish_backward(_grad_output, input) -> mish(wrt(input))
  - aten.hardswish_backward(_grad_output, input) -> hardswish(wrt(input))
  - aten.hardsigmoid_backward(_grad_output, input) -> hardsigmoid(wrt(input))
  - aten.hardtanh_backward(_grad_output, input, min_val, max_val) -> hardtanh(wrt(input), min_val, max_val)
  - aten.hardshrink_backward(_grad_output, input, lambd) -> hardshrink(wrt(input), lambd)
  - aten.softshrink_backward(_grad_output, input, lambd) -> softshrink(wrt(input), lambd)
  - aten.leaky_relu_backward(_grad_output, input, negative_slope, _self_is_result) ->
    leaky_relu(wrt(input), negative_slope)
  - aten.elu_backward(_grad_output, alpha, scale, input_scale, _is_result, input) ->
    aten.elu(wrt(input), alpha, scale, input_scale)
  - aten.softplus_backward(_grad_output, input, beta, threshold) -> softplus(wrt(input), beta, threshold)
  - aten.log_sigmoid_backward(_grad_output, input, _buffer) -> logsigmoid(wrt(input))
  - aten.glu_backward(_grad_output, input, dim) -> glu(wrt(input), dim)
  - aten._prelu_kernel_backward(_grad_output, input, weight) -> aten._prelu_kernel(wrt(input), wrt(weight))
  - aten._softmax_backward_data(_grad_output, output, dim, input_dtype) ->
    softmax(wrt(cast(like(output), input_dtype)), dim, dtype=output.dtype)
  - aten._log_softmax_backward_data(_grad_output, output, dim, input_dtype) ->
    log_softmax(wrt(cast(like(output), input_dtype)), dim, dtype=output.dtype)

  - aten.select_backward(grad_output, input_sizes, dim, index) ->
    select(wrt(tensor(input_sizes, grad_output.dtype)), dim, index)
  - aten.slice_backward(grad_output, input_sizes, dim, start, end, step) ->
    slice(wrt(tensor(input_sizes, grad_output.dtype)), start, None if end is None or end >= input_sizes[dim] else
    end, step, axis=dim % len(input_sizes))
  - aten.diagonal_backward(grad_output, input_sizes, offset, dim1, dim2) ->
    diagonal(wrt(tensor(input_sizes, grad_output.dtype)), offset, dim1, dim2)
  - aten.unfold_backward(grad_in, input_sizes, dim, size, step) ->
    unfold(wrt(tensor(input_sizes, grad_in.dtype)), dim, size, step)
  - aten.reflection_pad2d_backward(_grad_output, input, padding) -> aten.reflection_pad2d(wrt(input), padding)
  - aten.replication_pad2d_backward(_grad_output, input, padding) -> aten.replication_pad2d(wrt(input), padding)
  - aten.im2col_backward(grad_output, input_size, kernel_size, dilation, padding, stride) ->
    im2col(wrt(tensor([grad_output.shape[0], grad_output.shape[1] // prod(kernel_size), *input_size],
    grad_output.dtype)), kernel_size, dilation, padding, stride)
  - aten.col2im_backward(grad_output, kernel_size, dilation, padding, stride) ->
    fold(wrt(tensor([grad_output.shape[0], grad_output.shape[1] * prod(kernel_size),
    prod((n + 2 * p - d * (k - 1) - 1) // s + 1 for n, k, d, p,
    s in zip(grad_output.shape[2:], kernel_size, dilation, padding, stride))], grad_output.dtype)),
    grad_output.shape[2:], kernel_size, dilation, padding, stride)
  - aten.embedding_dense_backward(grad_output, indices, num_weights, padding_idx, scale_grad_by_freq, _sparse=False) ->
    aten.embedding(wrt(tensor([num_weights, grad_output.shape[-1]], grad_output.dtype)), indices, padding_idx,
    scale_grad_by_freq)
  - aten._embedding_bag_backward(grad, indices, offsets, _offset2bag, _bag_size, _maximum_indices, num_weights,
    scale_grad_by_freq, mode, sparse, per_sample_weights, padding_idx=-1) ->
    aten._embedding_bag(wrt(tensor([num_weights, grad.shape[-1]], grad.dtype)), indices, offsets, scale_grad_by_freq,
    mode, sparse, per_sample_weights, offsets.size > grad.shape[0], padding_idx)
  - aten._embedding_bag_per_sample_weights_backward(grad, weight, indices, offsets, _offset2bag, mode,
    padding_idx=-1) ->
    aten._embedding_bag(weight, indices, offsets, False, mode, False, wrt(tensor(indices.shape, weight.dtype)),
    offsets.size > grad.shape[0], padding_idx)

  - aten.convolution_backward(grad_output, input, weight, bias_sizes, stride, padding, dilation, transposed,
    output_padding, groups, output_mask) ->
    aten.convolution(wrt(input, output_mask[0]), wrt(weight, output_mask[1]),
    wrt(tensor(grad_output.shape[1:2], weight.dtype), output_mask[2]) if output_mask[2] or any(bias_sizes or []) else
    None, stride, padding, dilation, transposed, output_padding, groups)
  # A bias and a momentum do not change the gradients, so backward calls have neither. The norms of layers have no eps.
  - aten.native_batch_norm_backward(_grad_out, input, weight, running_mean, running_var, _save_mean, _save_invstd,
    train, eps, output_mask, _reserve=None) ->
    torch.batch_norm(wrt(input, output_mask[0]), wrt(weight, output_mask[1]),
    weight and wrt(like(weight), output_mask[2]), running_mean, running_var, train, 0.1, eps)
  - aten.cudnn_batch_norm_backward(input, _grad_output, weight, running_mean, running_var, _save_mean, _save_var,
    epsilon, _reserve=None) ->
    torch.batch_norm(wrt(input), wrt(weight), wrt(like(weight)), running_mean, running_var, True, 0.1, epsilon)
  - aten.native_layer_norm_backward(_grad_out, input, normalized_shape, _mean, _rstd, weight, bias, output_mask) ->
    layer_norm(wrt(input, output_mask[0]), normalized_shape, wrt(weight, output_mask[1]), wrt(bias, output_mask[2]))
  - aten.native_group_norm_backward(_grad_out, input, _mean, _rstd, weight, _N, _C, _HxW, group, output_mask) ->
    group_norm(wrt(input, output_mask[0]), group, wrt(weight, output_mask[1]),
    weight and wrt(like(weight), output_mask[2]))
  - aten._fused_rms_norm_backward(_grad_out, input, normalized_shape, _rstd, weight, output_mask) ->
    torch.rms_norm(wrt(input, output_mask[0]), normalized_shape, wrt(weight, output_mask[1]))

  - aten.max_pool2d_with_indices_backward(_grad_output, input, kernel_size, stride, padding, dilation, ceil_mode,
    _indices) ->
    torch.max_pool2d(wrt(input), kernel_size, stride, padding, dilation, ceil_mode)
  - aten.max_pool3d_with_indices_backward(_grad_output, input, kernel_size, stride, padding, dilation, ceil_mode,
    _indices) ->
    torch.max_pool3d(wrt(input), kernel_size, stride, padding, dilation, ceil_mode)
  - aten.avg_pool2d_backward(_grad_output, input, kernel_size, stride, padding, ceil_mode, count_include_pad,
    divisor_override) ->
    torch.avg_pool2d(wrt(input), kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
  - aten.avg_pool3d_backward(_grad_output, input, kernel_size, stride, padding, ceil_mode, count_include_pad,
    divisor_override) ->
    torch.avg_pool3d(wrt(input), kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
  - aten._adaptive_avg_pool2d_backward(grad_output, input) ->
    torch.adaptive_avg_pool2d(wrt(input), grad_output.shape[-2:])
  - aten._adaptive_avg_pool3d_backward(grad_output, input) ->
    torch.adaptive_avg_pool3d(wrt(input), grad_output.shape[-3:])
  - aten.adaptive_max_pool2d_backward(grad_output, input, _indices) ->
    torch.adaptive_max_pool2d(wrt(input), grad_output.shape[-2:])
  - aten.adaptive_max_pool3d_backward(grad_output, input, _indices) ->
    torch.adaptive_max_pool3d(wrt(input), grad_output.shape[-3:])
  - aten.upsample_nearest2d_backward(grad_output, output_size, input_size, *scales) ->
    aten.upsample_nearest2d(wrt(tensor(input_size, grad_output.dtype)), output_size, sizes(scales))
  - aten._upsample_nearest_exact2d_backward(grad_output, output_size, input_size, *scales) ->
    aten._upsample_nearest_exact2d(wrt(tensor(input_size, grad_output.dtype)), output_size, sizes(scales))
  - aten.upsample_bilinear2d_backward(grad_output, output_size, input_size, align_corners, *scales) ->
    aten.upsample_bilinear2d(wrt(tensor(input_size, grad_output.dtype)), output_size, align_corners, sizes(scales))
  - aten.upsample_bicubic2d_backward(grad_output, output_size, input_size, align_corners, *scales) ->
    aten.upsample_bicubic2d(wrt(tensor(input_size, grad_output.dtype)), output_size, align_corners, sizes(scales))
  - aten._upsample_bilinear2d_aa_backward(grad_output, output_size, input_size, align_corners, *scales) ->
    aten._upsample_bilinear2d_aa(wrt(tensor(input_size, grad_output.dtype)), output_size, align_corners, sizes(scales))
  - aten._upsample_bicubic2d_aa_backward(grad_output, output_size, input_size, align_corners, *scales) ->
    aten._upsample_bicubic2d_aa(wrt(tensor(input_size, grad_output.dtype)), output_size, align_corners, sizes(scales))
  - aten.grid_sampler_2d_backward(_grad_output, input, grid, interpolation_mode, padding_mode, align_corners,
    output_mask=(True, True)) ->
    aten.grid_sampler(wrt(input, output_mask[0]), wrt(grid, output_mask[1]), interpolation_mode, padding_mode,
    align_corners)
  - aten.cudnn_grid_sampler_backward(input, grid, _grad_output) -> aten.cudnn_grid_sampler(wrt(input), wrt(grid))
  - aten._cdist_backward(_grad, x1, x2, p, _cdist) -> cdist(wrt(x1), x2, p)

  - aten._scaled_dot_product_flash_attention_backward(_grad_out, query, key, value, _out, _logsumexp, _cum_seq_q,
    _cum_seq_k, _max_q, _max_k, dropout_p, is_causal, _seed, _offset, scale=None) ->
    aten.scaled_dot_product_attention(wrt(query), wrt(key), wrt(value), None, dropout_p, is_causal, scale)
  - aten._scaled_dot_product_flash_attention_for_cpu_backward(_grad_out, query, key, value, _out, _logsumexp, dropout_p,
    is_causal, attn_mask=None, scale=None) ->
    aten.scaled_dot_product_attention(wrt(query), wrt(key), wrt(value), attn_mask, dropout_p, is_causal, scale)
  - aten._scaled_dot_product_efficient_attention_backward(_grad_out, query, key, value, attn_bias, _out, _logsumexp,
    _seed, _offset, dropout_p, grad_input_mask, is_causal=False, scale=None) ->
    aten.scaled_dot_product_attention(wrt(query, grad_input_mask[0]), wrt(key, grad_input_mask[1]),
    wrt(value, grad_input_mask[2]), attn_bias, dropout_p, is_causal, scale)
  - aten._scaled_dot_product_cudnn_attention_backward(_grad_out, query, key, value, _out, _logsumexp, _seed, _offset,
    attn_bias, _cum_seq_q, _cum_seq_k, _max_q, _max_k, dropout_p, is_causal, scale=None) ->
    aten.scaled_dot_product_attention(wrt(query), wrt(key), wrt(value), attn_bias, dropout_p, is_causal, scale)

  - aten.nll_loss_backward(_grad_output, input, target, weight, reduction, ignore_index, _total_weight) ->
    aten.nll_loss_forward(wrt(input), target, weight, reduction, ignore_index)
  - aten.mse_loss_backward(_grad_output, input, target, reduction) -> aten.mse_loss(wrt(input), target, reduction)
  - aten.l1_loss_backward(_grad_output, input, target, reduction) -> aten.l1_loss(wrt(input), target, reduction)
  - aten.smooth_l1_loss_backward(_grad_output, input, target, reduction, beta) ->
    aten.smooth_l1_loss(wrt(input), target, reduction, beta)
  - aten.huber_loss_backward(_grad_output, input, target, reduction, delta) ->
    aten.huber_loss(wrt(input), target, reduction, delta)
  - aten.soft_margin_loss_backward(_grad_output, input, target, reduction) ->
    aten.soft_margin_loss(wrt(input), target, reduction)
  - aten.binary_cross_entropy_backward(_grad_output, input, target, weight=None, reduction=1) ->
    aten.binary_cross_entropy(wrt(input), target, weight, reduction)

aliases:
  torch.clone: aten.lift_fresh_copy
  torch.bernoulli_: aten.bernoulli.p
  torch.softmax: aten._safe_softmax
  torch.index_put: aten._unsafe_index_put
  torch.batch_norm: >-
    aten.native_batch_norm aten.cudnn_batch_norm aten.miopen_batch_norm aten._native_batch_norm_legit
    aten._native_batch_norm_legit_functional aten._batch_norm_impl_index
  aten._batch_norm_with_update: aten._batch_norm_with_update_functional
  aten._batch_norm_no_update: aten._native_batch_norm_legit_no_training
  aten.native_batch_norm_backward: aten.batch_norm_backward
  aten.cudnn_batch_norm_backward: aten.miopen_batch_norm_backward
  aten.index: aten._unsafe_index
  aten._unique2: aten._unique
  aten.convolution: aten._convolution aten.convolution_overrideable
  aten._embedding_bag: aten.embedding_bag aten._embedding_bag_forward_only
  aten.embedding_dense_backward: aten.embedding_backward
  aten._prelu_kernel_backward: aten.prelu_backward
  aten.reflection_pad2d: aten.reflection_pad1d aten.reflection_pad3d
  aten.replication_pad2d: aten.replication_pad1d aten.replication_pad3d
  aten.reflection_pad2d_backward: aten.reflection_pad1d_backward aten.reflection_pad3d_backward
  aten.replication_pad2d_backward: aten.replication_pad1d_backward aten.replication_pad3d_backward
  aten.upsample_nearest2d: aten.upsample_nearest1d aten.upsample_nearest3d
  aten._upsample_nearest_exact2d: aten._upsample_nearest_exact1d aten._upsample_nearest_exact3d
  aten.upsample_bilinear2d: aten.upsample_linear1d aten.upsample_trilinear3d
  aten.upsample_nearest2d_backward: aten.upsample_nearest1d_backward aten.upsample_nearest3d_backward
  aten._upsample_nearest_exact2d_backward: >-
    aten._upsample_nearest_exact1d_backward aten._upsample_nearest_exact3d_backward
  aten.upsample_bilinear2d_backward: aten.upsample_linear1d_backward aten.upsample_trilinear3d_backward
  aten.grid_sampler: aten.grid_sampler_2d aten.grid_sampler_3d
  aten.grid_sampler_2d_backward: aten.grid_sampler_3d_backward
  aten._scaled_dot_product_efficient_attention: aten._scaled_dot_product_cudnn_attention
  aten.nll_loss_forward: aten.nll_loss aten.nll_loss_nd aten.nll_loss2d aten.nll_loss2d_forward
  aten.nll_loss_backward: aten.nll_loss2d_backward

left_out: >-
  aten._unsafe_view aten._reshape_alias aten.slice aten.lift_fresh aten.lift aten._local_scalar_dense aten._conj
  aten._neg_view aten._assert_async aten._assert_tensor_metadata aten.sym_size aten.sym_numel aten.sym_stride
  profiler._record_function_enter profiler._record_function_enter_new profiler._record_function_exit prim.device
  prim.layout
