# What older releases of Paddle refuse, or document otherwise. 2.6.2, 3.0.0 and 3.3.1 were tried.
framework: paddle
conventions:
  atan2:
    no_broadcasting:
      summary: The operands must have one shape.
      source: Explicit checks of paddle.atan2 in 2.6.2, whose messages say so.
      versions: "<3.0"
      when: x.shape != y.shape
      refuses: of X shall be same as rank|of elements of X shall not greater
  nextafter:
    no_broadcasting:
      summary: The operands must have one shape.
      source: An explicit check of paddle.nextafter in 3.0.0, whose message says so.
      versions: "<3.3"
      when: x.shape != y.shape
      refuses: x and y must have same shape
  ceil:
    integers_as_float32: &integers_as_float32
      summary: Integers are converted to float32.
      source: The docstrings of paddle.ceil and paddle.floor in 3.0.0.
      versions: "<3.3"
      when: x.dtype in ints
      dtypes: float32
  floor:
    integers_as_float32: *integers_as_float32
  histc:
    whole_limits:
      summary: Before 3.0, the limits are integers.
      source: The docstring of paddle.histogram in 2.6.2.
      versions: "<3.0"
      refuses: must be int, but got float
  interpolate:
    format_of_images:
      summary: Before 3.0, the default data format is that of four axes.
      source: An explicit check of paddle.nn.functional.interpolate in 2.6.2, whose message says so.
      versions: "<3.0"
      when: x.ndim != 4
      refuses: NCHW received but only
  pad:
    format_of_images:
      summary: Before 3.0, the default data format is that of four axes.
      source: An explicit check of paddle.nn.functional.pad in 2.6.2, whose message says so.
      versions: "<3.0"
      when: x.ndim != 4
      refuses: data format should be in .* but got NCHW
  quantile:
    always_float64: &always_float64
      summary: Before 3.0, the result is float64.
      source: The docstrings of paddle.quantile and paddle.nanquantile in 2.6.2.
      versions: "<3.0"
      dtypes: float64
  nanquantile:
    always_float64: *always_float64
  sum:
    # 3.0.0 raises too, but its docstrings offer paddle.dtype, so there it is a defect.
    dtype_by_name: &dtype_by_name
      summary: Before 3.0, `dtype` is a name or numpy's dtype, and not Paddle's own.
      source: The docstrings of paddle.sum, nansum, prod, cumsum, cumprod and logcumsumexp in 2.6.2.
      versions: "<3.0"
      refuses: Cannot interpret '<VarType
  nansum: {dtype_by_name: *dtype_by_name}
  prod: {dtype_by_name: *dtype_by_name}
  cumulative_sum: {dtype_by_name: *dtype_by_name}
  cumulative_prod: {dtype_by_name: *dtype_by_name}
  logcumsumexp: {dtype_by_name: *dtype_by_name}
