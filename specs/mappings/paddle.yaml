# Paddle's functions and methods, where their rules do not follow from the specs' calls. docs/specs.md has the language.
# A rule for paddle.NAME also serves the method and the in-place form of that name.
framework: paddle
keywords: [[x, input, tensors], [y, other, mat2], [axis, dim], [keepdim, keepdims], [epsilon, eps], [label, target],
  [shape, size]]
ignored: name out device place pin_memory requires_grad stop_gradient blocking non_blocking inplace

calls:
  # Arithmetic
  - paddle.add(x, y, name=None, alpha=1) -> add(x, y, alpha)
  - paddle.subtract(x, y, name=None, alpha=1) -> subtract(x, y, alpha)
  - paddle.Tensor.__rsub__(x, y) -> subtract(y, x)
  - paddle.Tensor.__rtruediv__(x, y) -> divide(y, x)
  - paddle.Tensor.__rfloordiv__(x, y) -> floor_divide(y, x)
  - paddle.Tensor.__rmod__(x, y) -> remainder(y, x)
  - paddle.Tensor.__rpow__(x, y) -> pow(y, x)
  - paddle.Tensor.__rmatmul__(x, y) -> matmul(y, x)
  - paddle.scale(x, scale=1.0, bias=0.0, bias_after_scale=True, act=None, name=None) ->
    [multiply(x, number(scale)), add(x, bias * (1 if bias_after_scale else number(scale))) if bias else nothing]
  - paddle.add_n(inputs, name=None) ->
    sum(tensor([len(each(inputs)), *each(inputs)[0].shape], each(inputs)[0].dtype), 0)
  - paddle.clip(x, min=None, max=None, name=None) -> clip(x, number(min, -1), number(max))
  - paddle.where(condition, x=None, y=None, name=None) -> nonzero(condition) if x is None else where(condition, x, y)
  - paddle.matmul(x, y, transpose_x=False, transpose_y=False, name=None) ->
    matmul(transposed(x, transpose_x), transposed(y, transpose_y))
  - paddle.einsum(equation, *operands) ->
    einsum(equation, operands[0], operands[1]) if len(operands) == 2 else refuse('operands')

  # Conversions and copies
  - paddle.cast(x, dtype) -> nothing if dtype == x.dtype else astype(x, dtype)
  - paddle.Tensor.to(x, *targets, dtype=None, other=None, _copy=False) ->
    paddle.cast(x, dtype_among([dtype, other, *targets], x.dtype))
  - paddle.Tensor.contiguous(x) -> nothing if in_memory_format(x, 'contiguous_format') else clone(x)
  - paddle.clone(x, name=None) -> clone(x)
  - paddle.assign(x, output=None) ->
    nothing if not is_tensor(x) else clone(x) if output is None else assignment(output, (), x)
  - paddle.Tensor.copy_(x, src, blocking=True) -> assignment(x, (), src)
  - paddle.Tensor.fill_(x, value) -> assignment(x, (), value)
  - paddle.Tensor.zero_(x) -> zeros_like(x)

  # Views, which compute nothing unless they copy or a gradient goes back through them. In a shape, 0 keeps a size.
  - paddle.reshape(x, *shape, name=None) ->
    nothing if in_memory_format(x, 'contiguous_format') else
    reshape(x, kept_sizes(x, sizes(shape))) if reshape_copies(x, kept_sizes(x, sizes(shape))) else nothing
  - paddle.flatten(x, start_axis=0, stop_axis=-1, name=None) ->
    paddle.reshape(x, [*x.shape[:start_axis], prod(x.shape[start_axis:(stop_axis + 1) or None]),
    *x.shape[stop_axis:][1:]])
  - paddle.expand(x, *shape, name=None) ->
    view(broadcast_to(x, [own if wanted == -1 else wanted for own,
    wanted in zip(with_rank(x, len(sizes(shape))).shape, sizes(shape))]))
  - paddle.expand_as(x, y, name=None) -> paddle.expand(x, y.shape)
  - paddle.split(x, num_or_sections, axis=0, name=None) ->
    view(split(x, [x.shape[axis] - sum(num_or_sections) - 1 if size == -1 else size for size in num_or_sections], axis)
    if is_list(num_or_sections) else chunk(x, num_or_sections, axis))
  - paddle.chunk(x, chunks, axis=0, name=None) -> view(chunk(x, chunks, axis))
  - paddle.unbind(x, axis=0, _num=None) -> view(unstack(x, axis))
  - paddle.slice(x, axes, starts, ends) -> view(subscript(x, slices(x, axes, starts, ends, [1] * len(axes))))
  - paddle.strided_slice(x, axes, starts, ends, strides, name=None) ->
    view(subscript(x, slices(x, axes, starts, ends, strides)))

  # Creation
  - paddle.zeros(shape, dtype=None, name=None) -> zeros(sizes([shape]), dtype)
  - paddle.ones(shape, dtype=None, name=None) -> ones(sizes([shape]), dtype)
  - paddle.full(shape, fill_value, dtype=None, name=None) -> full(sizes([shape]), number(fill_value), dtype)
  - paddle._C_ops.full_(_output, shape, value, dtype, place) ->
    full(shape, in_dtype(float(number(value)), dtype), dtype)
  - paddle.zeros_like(x, dtype=None, name=None) -> zeros_like(cast(like(x), dtype))
  - paddle.ones_like(x, dtype=None, name=None) -> ones_like(cast(like(x), dtype))
  - paddle.full_like(x, fill_value, dtype=None, name=None) -> assignment(cast(like(x), dtype), (), number(fill_value))
  - paddle.arange(start=0, end=None, step=1, dtype=None, name=None) ->
    arange(0 if end is None else start, start if end is None else
    end, step, dtype or (result.dtype if result else
    int64 if all(is_size(abs(number(each) or 0)) for each in (start, end, step)) else float32))
  - paddle.uniform(shape, dtype=None, min=-1.0, max=1.0, _seed=0, name=None) ->
    uniform_(tensor(sizes([shape]), dtype or float32), min, max)
  - paddle.randint(low=0, high=None, shape=[1], dtype=None, name=None) ->
    randint(shape, dtype or int64, 0 if high is None else low, low if high is None else high)

  # Moving elements
  - paddle.Tensor.__getitem__(x, index) -> subscript(x, index)
  - paddle.Tensor.__setitem__(x, index, value) -> assignment(x, index, value)
  - paddle.index_put(x, indices, value, accumulate=False, name=None) ->
    assignment_by_indices(x, indices, value, accumulate)
  - paddle.gather(x, index, axis=None, name=None) -> index_select(x, axis or 0, reshaped(index, [-1]))
  - paddle.index_sample(x, index) -> take_along_axis(x, 1, index)
  - paddle.take_along_axis(arr, indices, axis, broadcast=True) ->
    take_along_axis(arr, axis, expanded(indices, with_size(arr.shape, axis, indices.shape[axis]))) if broadcast else
    take_along_axis(corner(arr, with_size(indices.shape, axis, arr.shape[axis])), axis, indices)
  - paddle.put_along_axis(arr, indices, values, axis, reduce='assign', include_self=True, broadcast=True) ->
    paddle.put_along_axis(arr, expanded(indices, with_size(arr.shape, axis, indices.shape[axis])),
    expanded(values, with_size(arr.shape, axis, indices.shape[axis])) if is_tensor(values) else
    constant(values, arr.dtype, with_size(arr.shape, axis, indices.shape[axis])), axis, reduce, include_self, False)
    if broadcast else scatter(arr, axis, indices, values) if reduce == 'assign' else
    scatter_add(arr, axis, indices, values) if reduce == 'add' and include_self else
    scatter_reduce(arr, axis, indices, values, 'sum' if reduce == 'add' else
    'prod' if reduce in ('mul', 'multiply') else reduce, include_self)
  - paddle.scatter(x, index, updates, overwrite=True, name=None) ->
    index_copy(x, 0, reshaped(index, [-1]), updates) if overwrite else refuse('overwrite')
  - paddle.masked_fill(x, mask, value, name=None) ->
    masked_fill(expanded(x, broadcast_shape(x.shape, mask.shape)), mask, in_dtype(number(value), x.dtype))
  - paddle.nonzero(x, _as_tuple=False) -> nonzero(x)
  - paddle.repeat_interleave(x, repeats, axis=None, name=None, _output_size=None) -> repeat(x, repeats, axis)
  - paddle.nn.functional.one_hot(x, num_classes=-1, name=None) ->
    one_hot(x, num_classes if num_classes >= 0 else result.shape[-1])
  # A constant padding of all axes starts with the first. Any other starts with the last, as the spec's does.
  - paddle.nn.functional.pad(x, pad, mode='constant', value=0.0, data_format=None, pad_from_left_axis=True,
    name=None) ->
    pad(with_rank(x, x.ndim + 2), flat(list(reversed(sides(pad, x.ndim)))) if pad_from_left_axis else
    pad, mode, in_dtype(value, x.dtype)) if len(pad) == 2 * x.ndim and (mode == 'constant' or not data_format) else
    pad(channels_first(x, data_format), [*pad, *[0] * (2 * x.ndim - 4 - len(pad))], mode, in_dtype(value, x.dtype))

  # Reductions and sorting
  - paddle.cumsum(x, axis=None, dtype=None, name=None) ->
    cumulative_sum(reshaped(x, [-1]) if axis is None else x, axis or 0, dtype=dtype)
  - paddle.var(x, axis=None, unbiased=None, keepdim=False, name=None, correction=1) ->
    var(x, axis, correction if unbiased is None else int(unbiased), keepdim)
  - paddle.std(x, axis=None, unbiased=None, keepdim=False, name=None, correction=1) ->
    std(x, axis, correction if unbiased is None else int(unbiased), keepdim)
  - paddle.linalg.norm(x, p=None, axis=None, keepdim=False, name=None) ->
    vector_norm(x, 2 if p in (None, 'fro') else p, axis, keepdim) if p in (None, 'fro') or len(each(axis)) == 1 else
    refuse('axis')
  - paddle.topk(x, k, axis=None, largest=True, _sorted=True, name=None) -> topk(x, k, axis, largest)
  - paddle._C_ops.squared_l2_norm(x) -> vecdot(reshaped(x, [-1]), reshaped(x, [-1]))

  # Layers
  - paddle.nn.functional.linear(x, weight, bias=None, name=None) -> linear(x, transposed(weight), bias)
  - paddle.nn.functional.gelu(x, approximate=False, name=None) ->
    gelu(x, 'tanh' if approximate in (True, 'tanh') else 'none')
  - paddle.nn.functional.prelu(x, weight, data_format='NCHW', name=None) ->
    prelu(channels_first(x, data_format), weight)
  - paddle.nn.functional.embedding(x, weight, padding_idx=None, max_norm=None, _norm_type=2.0, _sparse=False,
    scale_grad_by_freq=False, name=None) ->
    embedding(weight, x, padding_idx)
  - paddle.nn.functional.dropout(x, p=0.5, axis=None, training=True, inplace=False, mode='upscale_in_train',
    name=None) ->
    nothing if not p else dropout(x, p) if training else nothing if mode == 'upscale_in_train' else multiply(x, 1 - p)
  - paddle.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False,
    training=True, _backend=None, scale=None, _enable_gqa=True, name=None) ->
    paddle.compat.nn.functional.scaled_dot_product_attention(moved(query, -3, -2), moved(key, -3, -2),
    moved(value, -3, -2), attn_mask, dropout_p if training else 0.0, is_causal, scale)
  - paddle.compat.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0,
    is_causal=False, scale=None, _enable_gqa=False) ->
    without(scaled_dot_product_attention(with_rank(query, 4), with_rank(key, 4), with_rank(value, 4), attn_mask,
    is_causal, scale, query.shape[-3] > key.shape[-3]), dropout_p=dropout_p > 0)
  - paddle.nn.functional.flash_attention(query, key, value, dropout=0.0, causal=False, return_softmax=False, *,
    _fixed_seed_offset=None, _rng_name='', training=True, name=None, softmax_scale=None) ->
    paddle.nn.functional.scaled_dot_product_attention(query, key, value, None, dropout, causal, training,
    scale=softmax_scale)
  - paddle.nn.functional.conv2d(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1, data_format=None,
    name=None) ->
    conv2d(channels_first(x, data_format), weight, bias, per_axis(stride), widths(padding, x.ndim - 2, data_format),
    per_axis(dilation), groups)
  - paddle.nn.functional.conv2d_transpose(x, weight, bias=None, stride=1, padding=0, output_padding=0, dilation=1,
    groups=1, output_size=None, data_format=None, name=None) ->
    conv_transpose2d(channels_first(x, data_format), weight, bias, per_axis(stride),
    widths(padding, x.ndim - 2, data_format), per_axis(output_padding), groups, per_axis(dilation))
  - paddle.nn.functional.conv1d_transpose(x, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1,
    dilation=1, output_size=None, data_format=None, name=None) ->
    paddle.nn.functional.conv2d_transpose(x, weight, bias, stride, padding, output_padding, dilation, groups,
    output_size, data_format)
  # Paddle's momentum is the weight of the old statistics.
  - paddle.nn.functional.batch_norm(x, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.9,
    epsilon=1e-05, data_format=None, use_global_stats=None, name=None) ->
    batch_norm(channels_first(x, data_format), running_mean, running_var, weight, bias, training
    if use_global_stats is None else not use_global_stats, epsilon, momentum=1 - momentum
    if (training if use_global_stats is None else not use_global_stats) else None)
  - paddle._C_ops.batch_norm(x, mean, variance, scale, bias, is_test, momentum, epsilon, data_format, use_global_stats,
    trainable_statistics) ->
    paddle.nn.functional.batch_norm(x, mean, variance, scale, bias, not is_test or trainable_statistics, momentum,
    epsilon, data_format, use_global_stats or None)
  - paddle.nn.functional.layer_norm(x, normalized_shape, weight=None, bias=None, epsilon=1e-05, name=None) ->
    layer_norm(x, normalized_shape, weight and reshaped(weight, each(normalized_shape)),
    bias and reshaped(bias, each(normalized_shape)), epsilon)
  - paddle.nn.functional.rms_norm(x, normalized_shape, weight=None, epsilon=1e-05, name=None) ->
    rms_norm(x, normalized_shape, weight, epsilon)
  - paddle.nn.functional.group_norm(x, num_groups, epsilon=1e-05, weight=None, bias=None, data_format=None,
    name=None) ->
    group_norm(channels_first(x, data_format), num_groups, weight, bias, epsilon)
  - paddle.nn.functional.instance_norm(x, _running_mean=None, _running_var=None, weight=None, bias=None,
    _use_input_stats=True, _momentum=0.9, eps=1e-05, _data_format=None, name=None) ->
    instance_norm(x, weight, bias, eps)
  - paddle.nn.functional.max_pool2d(x, kernel_size, stride=None, padding=0, _return_mask=False, ceil_mode=False,
    data_format=None, name=None) ->
    max_pool2d(channels_first(x, data_format), per_axis(kernel_size), per_axis(stride),
    widths(padding, x.ndim - 2, data_format), 1, ceil_mode)
  - paddle.nn.functional.max_pool1d(x, kernel_size, stride=None, padding=0, return_mask=False, ceil_mode=False,
    name=None) ->
    paddle.nn.functional.max_pool2d(x, kernel_size, stride, padding, return_mask, ceil_mode)
  - paddle.nn.functional.avg_pool2d(x, kernel_size, stride=None, padding=0, ceil_mode=False, exclusive=True,
    divisor_override=None, data_format=None, name=None) ->
    avg_pool2d(channels_first(x, data_format), per_axis(kernel_size), per_axis(stride),
    widths(padding, x.ndim - 2, data_format), ceil_mode, not exclusive, divisor_override)
  - paddle.nn.functional.avg_pool1d(x, kernel_size, stride=None, padding=0, exclusive=True, ceil_mode=False,
    name=None) ->
    paddle.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode, exclusive)
  - paddle.nn.functional.adaptive_avg_pool2d(x, output_size, data_format=None, name=None) ->
    adaptive_avg_pool2d(channels_first(x, data_format), pooled(channels_first(x, data_format), output_size, x.ndim - 2))
  - paddle.nn.functional.adaptive_avg_pool1d(x, output_size, name=None) ->
    paddle.nn.functional.adaptive_avg_pool2d(x, output_size)
  - paddle.nn.functional.adaptive_max_pool2d(x, output_size, _return_mask=False, name=None) ->
    adaptive_max_pool2d(x, pooled(x, output_size, x.ndim - 2))
  - paddle.nn.functional.interpolate(x, size=None, scale_factor=None, mode='nearest', align_corners=False, align_mode=0,
    data_format=None, recompute_scale_factor=None, antialias=False, name=None) ->
    interpolate(channels_first(x, data_format), size=size and each(size, x.ndim - 2), mode=mode, scale_factor=None
    if size else per_axis(scale_factor), antialias=antialias, recompute_scale_factor=recompute_scale_factor,
    align_corners=align_corners or None)
  - paddle.nn.functional.pixel_shuffle(x, upscale_factor, data_format=None, name=None) ->
    pixel_shuffle(channels_first(x, data_format), upscale_factor)
  - paddle.nn.functional.swiglu(x, y=None, name=None) ->
    [silu(x), multiply(like(x), y)] if y else paddle.nn.functional.swiglu(corner(x,
    with_size(x.shape, -1, x.shape[-1] // 2)), corner(x, with_size(x.shape, -1, x.shape[-1] // 2)))
  # The classes lie along `axis`, and labels may keep that axis with length 1.
  - paddle.nn.functional.cross_entropy(input, label, weight=None, ignore_index=-100, reduction='mean', soft_label=False,
    axis=-1, use_softmax=True, label_smoothing=0.0, name=None) ->
    cross_entropy(classes_second(input, axis), classes_second(label, axis), weight, reduction=reduction,
    label_smoothing=label_smoothing) if soft_label or label.dtype in floats else
    cross_entropy(classes_second(input, axis), reshaped(label, [-1, *classes_second(input, axis).shape[2:]]), weight,
    ignore_index, reduction, label_smoothing)
  - paddle.nn.functional.softmax_with_cross_entropy(logits, label, soft_label=False, ignore_index=-100,
    _numeric_stable_mode=True, return_softmax=False, axis=-1) ->
    [paddle.nn.functional.cross_entropy(logits, label, None, ignore_index, 'none', soft_label, axis),
    softmax(logits, axis) if return_softmax else nothing]
  - paddle.nn.functional.smooth_l1_loss(input, label, reduction='mean', delta=1.0, is_huber=True, name=None) ->
    huber_loss(input, label, delta, reduction) if is_huber else smooth_l1_loss(input, label, delta, reduction)

  # Optimisers. With master weights they compute in float32, and round the result to the parameter's dtype.
  - paddle._C_ops.adamw_(param, grad, learning_rate, moment1, moment2, _moment2_max, beta1_pow, _beta2_pow,
    master_param, skip_update, beta1, beta2, epsilon, lr_ratio, coeff, with_decay, _lazy_mode, _min_row_size,
    _multi_precision, _use_global_beta_pow, amsgrad=False) ->
    without([adamw(master_param or param, grad, moment1, moment2, step_of(beta1_pow, number(beta1, 0.9)),
    number(learning_rate, 0.001) * lr_ratio, number(beta1, 0.9), number(beta2, 0.999), epsilon, coeff if with_decay else
    0.0), astype(master_param, param.dtype) if master_param else nothing], skip_update=skip_update)
  - paddle._C_ops.adam_(param, grad, learning_rate, moment1, moment2, _moment2_max, beta1_pow, _beta2_pow, master_param,
    skip_update, beta1, beta2, epsilon, _lazy_mode, _min_row_size, _multi_precision, _use_global_beta_pow,
    amsgrad=False) ->
    without([adam(master_param or param, grad, moment1, moment2, step_of(beta1_pow, number(beta1, 0.9)),
    number(learning_rate, 0.001), number(beta1, 0.9), number(beta2, 0.999), epsilon), astype(master_param, param.dtype)
    if master_param else nothing], skip_update=skip_update)
  # Before 3.0 they have no AMSGrad.
  - paddle._C_ops.adamw_(param, grad, rate, moment1, moment2, power1, power2, master, skip, beta1, beta2, epsilon,
    ratio, coeff, decays, lazy, rows, multi_precision, global_power) ->
    paddle._C_ops.adamw_(param, grad, rate, moment1, moment2, None, power1, power2, master, skip, beta1, beta2, epsilon,
    ratio, coeff, decays, lazy, rows, multi_precision, global_power)
  - paddle._C_ops.adam_(param, grad, rate, moment1, moment2, power1, power2, master, skip, beta1, beta2, epsilon, lazy,
    rows, multi_precision, global_power) ->
    paddle._C_ops.adam_(param, grad, rate, moment1, moment2, None, power1, power2, master, skip, beta1, beta2, epsilon,
    lazy, rows, multi_precision, global_power)
  - paddle._C_ops.merged_adam_(param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow,
    master_param, beta1, beta2, epsilon, multi_precision, use_global_beta_pow, amsgrad=False) ->
    zipped(paddle._C_ops.adam_(param, grad, learning_rate, moment1, moment2, moment2_max, beta1_pow, beta2_pow,
    master_param, None, beta1, beta2, epsilon, False, 0, multi_precision, use_global_beta_pow, amsgrad))
  - paddle._C_ops.sgd_(param, learning_rate, grad, master_param, _multi_precision) ->
    [sgd(master_param or param, grad, number(learning_rate, 0.001)), astype(master_param, param.dtype)
    if master_param else nothing]
  - paddle._C_ops.momentum_(param, grad, velocity, learning_rate, master_param, mu, use_nesterov, regularization_method,
    regularization_coeff, _multi_precision, rescale_grad=1.0) ->
    [sgd(master_param or param, grad, number(learning_rate, 0.001), regularization_coeff
    if regularization_method == 'l2_decay' else 0.0, buffer=velocity, momentum=mu, nesterov=use_nesterov),
    astype(master_param, param.dtype) if master_param else nothing]
  - paddle._C_ops.merged_momentum_(param, grad, velocity, learning_rate, master_param, mu, use_nesterov,
    regularization_method, regularization_coeff, multi_precision, rescale_grad) ->
    zipped(paddle._C_ops.momentum_(param, grad, velocity, learning_rate, master_param, mu, use_nesterov,
    regularization_method, regularization_coeff, multi_precision, rescale_grad))

aliases:
  paddle.add: paddle.Tensor.__add__ paddle.Tensor.__radd__ paddle.Tensor.__iadd__
  paddle.subtract: paddle.sub paddle.Tensor.__sub__ paddle.Tensor.__isub__
  paddle.multiply: paddle.mul paddle.Tensor.__mul__ paddle.Tensor.__rmul__ paddle.Tensor.__imul__
  paddle.divide: paddle.div paddle.Tensor.__truediv__ paddle.Tensor.__div__ paddle.Tensor.__itruediv__
  paddle.Tensor.__rtruediv__: paddle.Tensor.__rdiv__
  paddle.floor_divide: paddle.Tensor.__floordiv__
  paddle.remainder: paddle.Tensor.__mod__
  paddle.pow: paddle.Tensor.__pow__
  paddle.matmul: paddle.Tensor.__matmul__ paddle.linalg.matmul paddle.mm paddle.bmm paddle.mv
  paddle.neg: paddle.Tensor.__neg__
  paddle.abs: paddle.Tensor.__abs__
  paddle.equal: paddle.Tensor.__eq__
  paddle.not_equal: paddle.Tensor.__ne__
  paddle.less_than: paddle.Tensor.__lt__
  paddle.less_equal: paddle.Tensor.__le__
  paddle.greater_than: paddle.Tensor.__gt__
  paddle.greater_equal: paddle.Tensor.__ge__
  paddle.bitwise_not: paddle.Tensor.__invert__
  paddle.bitwise_and: paddle.Tensor.__and__ paddle.Tensor.__rand__
  paddle.bitwise_or: paddle.Tensor.__or__ paddle.Tensor.__ror__
  paddle.bitwise_xor: paddle.Tensor.__xor__ paddle.Tensor.__rxor__
  paddle.cast: paddle.Tensor.astype paddle._C_ops.cast
  paddle.concat: paddle.cat paddle.concatenate
  paddle.expand: paddle.broadcast_to
  paddle.unbind: paddle.unstack
  paddle.linalg.norm: paddle.norm
  paddle.nn.functional.softmax: paddle.softmax
  paddle.nn.functional.linear: paddle._C_ops.linear
  paddle.nn.functional.interpolate: paddle.nn.functional.upsample
  paddle.nn.functional.swiglu: paddle.incubate.nn.functional.swiglu
  paddle.nn.functional.conv2d: paddle.nn.functional.conv1d paddle.nn.functional.conv3d
  paddle.nn.functional.conv1d_transpose: paddle.nn.functional.conv3d_transpose
  paddle.nn.functional.max_pool2d: paddle.nn.functional.max_pool3d
  paddle.nn.functional.avg_pool2d: paddle.nn.functional.avg_pool3d
  paddle.nn.functional.adaptive_avg_pool2d: paddle.nn.functional.adaptive_avg_pool3d
  paddle.nn.functional.adaptive_max_pool2d: >-
    paddle.nn.functional.adaptive_max_pool1d paddle.nn.functional.adaptive_max_pool3d

left_out: >-
  paddle.empty paddle.empty_like paddle.to_tensor paddle.tensor paddle.create_parameter paddle.view paddle.view_as
  paddle.as_strided paddle.as_complex paddle.as_real paddle.detach paddle.transpose paddle.t paddle.T paddle.mT
  paddle.permute paddle.moveaxis paddle.swapaxes paddle.squeeze paddle.unsqueeze paddle.unflatten paddle.meshgrid
  paddle.broadcast_tensors paddle.cpu paddle.cuda paddle.pin_memory paddle.numpy paddle.tolist paddle.item
  paddle.backward paddle.clear_grad paddle.clear_gradient paddle.set_value paddle.shape paddle.size paddle.numel
  paddle.dim paddle.rank paddle.seed paddle.is_tensor paddle.is_floating_point paddle.is_complex paddle.is_integer
  paddle.is_contiguous paddle.Tensor.__bool__ paddle.Tensor.__nonzero__ paddle.Tensor.__int__ paddle.Tensor.__float__
  paddle.Tensor.__index__ paddle.Tensor.__len__ paddle.Tensor.__array__ paddle.Tensor.__deepcopy__ paddle.Tensor.__pos__
