op: median
summary: The lower median along an axis, and where it is; NaN if there is one.
kind: reduction
args:
  x: {dtypes: reals}
  axis: {axis: x, values: [1, -1, 0, null]}
  keepdims: {values: [false, true], default: false}
where: [x.size > 0]
outputs:
  values: same
  indices: {dtype: index, unique: false}
reference: quantiles.median
judge: quantiles.index_fits
accuracy: exact
calls:
  torch:
    function: {call: "torch.median(x, axis, keepdims)", when: axis is not None}
    whole: {call: torch.median(x), when: axis is None and not keepdims, order: [values]}
  paddle:
    function:
      call: paddle.median(x, axis=axis, keepdim=keepdims, mode="min")
      when: axis is not None
      versions: ">=3.0"
    averaging:
      call: paddle.median(x, axis=axis, keepdim=keepdims)
      when: x.dtype in (float32, float64)
      order: [values]
  mindspore: {call: "mindspore.ops.median(x, axis, keepdims)", when: axis is not None}
  jax:
    call: jax.numpy.median(x, axis=axis, keepdims=keepdims)
    order: [values]
conventions:
  averaged:
    summary: By default the median of an even number of elements is the mean of the middle two.
    source: The docstring of paddle.median in 3.3.1.
    frameworks: [paddle]
    when: x.dtype in (float32, float64)
    reference: quantiles.averaged_median
  midpoint:
    summary: The median of an even number of elements is the mean of the middle two.
    source: The docstring of jax.numpy.median in 0.10.2, which follows numpy.median.
    frameworks: [jax]
    when: x.dtype in floats
    reference: quantiles.averaged_median
  midpoint_of_float32:
    summary: Integers of up to 32 bits are converted to float32, in which the middle two are averaged.
    source: The examples in the docstring of jax.numpy.median in 0.10.2.
    frameworks: [jax]
    when: x.dtype in (uint8, int8, int16, int32)
    reference: quantiles.averaged_median_of_floats
    dtypes: {values: float32}
  midpoint_of_float64:
    summary: int64 is converted to float64, in which the middle two are averaged.
    source: The docstring of numpy.median, which jax.numpy.median says that it implements.
    frameworks: [jax]
    when: x.dtype == int64
    reference: quantiles.averaged_median_of_floats
    dtypes: {values: float64}
examples:
  - {x: [[7, 1, 5, 3]], axis: 1, expect: {values: [3]}}
