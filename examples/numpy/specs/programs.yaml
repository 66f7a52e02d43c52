# The further calls that generated programs are mostly made of.
framework: numpy
calls:
  abs: numpy.abs(x)
  add:
    function: numpy.add(x, y)
    inplace: {call: "numpy.add(x, y, out=x)", mutates: x}
  all: numpy.all(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, keepdims=keepdims)
  any: numpy.any(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, keepdims=keepdims)
  arange: numpy.arange(start, stop, step, dtype=dtype)
  argmax: numpy.argmax(x, axis=axis, keepdims=keepdims)
  argmin: numpy.argmin(x, axis=axis, keepdims=keepdims)
  asinh: numpy.arcsinh(x)
  astype: x.astype(dtype)
  atan: numpy.arctan(x)
  bitwise_and: numpy.bitwise_and(x, y)
  bitwise_invert: numpy.invert(x)
  bitwise_left_shift: numpy.left_shift(x, y)
  bitwise_or: numpy.bitwise_or(x, y)
  bitwise_right_shift: numpy.right_shift(x, y)
  bitwise_xor: numpy.bitwise_xor(x, y)
  broadcast_to: numpy.broadcast_to(x, shape)
  ceil: numpy.ceil(x)
  clip: numpy.clip(x, min=min, max=max)
  clone: numpy.copy(x)
  concat: numpy.concatenate(tensors, axis)
  copy_: {call: "numpy.copyto(x, source)", mutates: x}
  cos: numpy.cos(x)
  cosh: numpy.cosh(x)
  count_nonzero: numpy.count_nonzero(x, axis=tuple(axis) if len(each(axis)) > 1 else axis)
  cummax: {call: "numpy.maximum.accumulate(x, axis, x.dtype)", order: [values]}
  cummin: {call: "numpy.minimum.accumulate(x, axis, x.dtype)", order: [values]}
  cumulative_prod: numpy.cumprod(x, axis)
  cumulative_sum: numpy.cumsum(x, axis)
  diagonal: numpy.diagonal(x, offset, axis1, axis2)
  diff: numpy.diff(x, n=n, axis=axis)
  divide: numpy.divide(x, y)
  einsum: numpy.einsum(equation, x, y)
  embedding: numpy.take(weight, indices, 0)
  equal: numpy.equal(x, y)
  exp2: numpy.exp2(x)
  expand_dims: numpy.expand_dims(x, axis)
  expm1: numpy.expm1(x)
  eye: numpy.eye(rows, columns, dtype=dtype)
  flatten: numpy.reshape(x, [*x.shape[:first % x.ndim], -1, *x.shape[last % x.ndim + 1:]])
  flip: numpy.flip(x, axes)
  floor:
    function: numpy.floor(x)
    inplace: {call: "numpy.floor(x, out=x)", mutates: x}
  floor_divide: numpy.floor_divide(x, y)
  fmax: numpy.fmax(x, y)
  fmin: numpy.fmin(x, y)
  fmod: numpy.fmod(x, y)
  full: numpy.full(shape, value, dtype)
  full_like: numpy.full_like(x, value)
  greater: numpy.greater(x, y)
  greater_equal: numpy.greater_equal(x, y)
  index_select: numpy.take(x, index, axis)
  isfinite: numpy.isfinite(x)
  isinf: numpy.isinf(x)
  isnan: numpy.isnan(x)
  less: numpy.less(x, y)
  less_equal: numpy.less_equal(x, y)
  linspace: numpy.linspace(start, stop, count, dtype=dtype)
  log10: numpy.log10(x)
  log2: numpy.log2(x)
  log: numpy.log(x)
  logcumsumexp: {call: "numpy.logaddexp.accumulate(x, axis)", when: x.dtype in floats}
  logical_and: numpy.logical_and(x, y)
  logical_not: numpy.logical_not(x)
  logical_or: numpy.logical_or(x, y)
  logical_xor: numpy.logical_xor(x, y)
  logsumexp: numpy.logaddexp.reduce(x, axis=tuple(each(axis)), keepdims=keepdims)
  masked_fill: numpy.where(mask, value, x)
  max: numpy.max(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, keepdims=keepdims)
  maximum: numpy.maximum(x, y)
  mean: numpy.mean(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, keepdims=keepdims)
  min: numpy.min(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, keepdims=keepdims)
  minimum: numpy.minimum(x, y)
  moveaxis: numpy.moveaxis(x, source, destination)
  multiply:
    function: numpy.multiply(x, y)
    inplace: {call: "numpy.multiply(x, y, out=x)", mutates: x}
  narrow:
    call: >-
      x[start:start + length] if axis == 0 else x[:, start:start + length] if axis == 1 else
      x[..., start:start + length]
    when: start >= 0 and axis in (0, 1, -1, x.ndim - 1)
  negative:
    function: numpy.negative(x)
    inplace: {call: "numpy.negative(x, out=x)", mutates: x}
  not_equal: numpy.not_equal(x, y)
  ones: numpy.ones(shape, dtype)
  ones_like: numpy.ones_like(x)
  outer: numpy.outer(x, y)
  permute_dims: numpy.transpose(x, axes)
  positive: numpy.positive(x)
  pow: numpy.power(x, y)
  prod: numpy.prod(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, keepdims=keepdims)
  reciprocal: numpy.reciprocal(x)
  relu: numpy.maximum(x, 0)
  remainder: numpy.remainder(x, y)
  repeat: numpy.repeat(x, repeats, axis)
  reshape: numpy.reshape(x, shape)
  roll: numpy.roll(x, shift, axis)
  round: numpy.round(x, decimals)
  scatter: {call: "numpy.put_along_axis(x, index, source, axis)", mutates: x}
  select:
    call: "x[position, ...] if axis == 0 else x[..., position]"
    when: axis in (0, -1)
  sign: numpy.sign(x)
  sin:
    function: numpy.sin(x)
    inplace: {call: "numpy.sin(x, out=x)", mutates: x}
  sinh: numpy.sinh(x)
  slice: "x[..., start:stop:step] if last else x[start:stop:step]"
  sort: {call: "numpy.sort(x, axis, stable=stable)", order: [values]}
  split: {call: "numpy.split(x, sizes[:1], axis)", when: len(each(sizes)) == 2}
  sqrt: numpy.sqrt(x)
  square: numpy.square(x)
  squeeze: numpy.squeeze(x, axis)
  stack: numpy.stack(tensors, axis)
  std: numpy.std(x, axis=axis, ddof=correction, keepdims=keepdims)
  subtract:
    function: numpy.subtract(x, y)
    inplace: {call: "numpy.subtract(x, y, out=x)", mutates: x}
  take_along_axis: numpy.take_along_axis(x, index, axis)
  tan: numpy.tan(x)
  tanh:
    function: numpy.tanh(x)
    inplace: {call: "numpy.tanh(x, out=x)", mutates: x}
  tile: numpy.tile(x, repetitions)
  tril: numpy.tril(x, offset)
  triu: numpy.triu(x, offset)
  trunc: numpy.trunc(x)
  unfold: {call: "numpy.lib.stride_tricks.sliding_window_view(x, size, axis)", when: step == 1}
  var: numpy.var(x, axis=axis, ddof=correction, keepdims=keepdims)
  vector_norm: numpy.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=p)
  where: numpy.where(condition, x, y)
  zeros: numpy.zeros(shape, dtype)
  zeros_like: numpy.zeros_like(x)
variants:
  cumulative_sum:
    dtype: numpy.cumsum(x, axis, dtype=dtype)
  sum:
    dtype: numpy.sum(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, dtype=dtype, keepdims=keepdims)
