op: nanmedian
summary: The lower median along an axis of the elements that are not NaN, and where it is.
kind: reduction
args:
  x: {dtypes: reals, make: reductions.with_gaps}
  axis: {axis: x, values: [1, -1, 0, null]}
  keepdims: {values: [false, true], default: false}
where: [x.size > 0]
outputs:
  values: same
  indices: {dtype: index, unique: false}
reference: quantiles.nanmedian
judge: quantiles.index_fits
accuracy: exact
calls:
  torch:
    function: {call: "torch.nanmedian(x, axis, keepdims)", when: axis is not None}
    whole: {call: torch.nanmedian(x), when: axis is None and not keepdims, order: [values]}
  paddle:
    function:
      call: paddle.nanmedian(x, axis=axis, keepdim=keepdims, mode="min")
      when: axis is not None
      versions: ">=3.0"
    averaging:
      call: paddle.nanmedian(x, axis=axis, keepdim=keepdims)
      when: x.dtype in (float32, float64)
      order: [values]
  mindspore: {call: "mindspore.ops.nanmedian(x, axis, keepdims)", when: axis is not None}
  jax:
    call: jax.numpy.nanmedian(x, axis=axis, keepdims=keepdims)
    order: [values]
conventions:
  averaged:
    summary: By default the median of an even number of elements is the mean of the middle two.
    source: The docstring of paddle.nanmedian in 3.3.1.
    frameworks: [paddle]
    when: x.dtype in (float32, float64)
    reference: quantiles.averaged_nanmedian
  midpoint:
    summary: The median of an even number of elements is the mean of the middle two.
    source: The docstring of jax.numpy.nanmedian in 0.10.2, which follows numpy.nanmedian.
    frameworks: [jax]
    when: x.dtype in floats
    reference: quantiles.averaged_nanmedian
  midpoint_of_float32:
    summary: Integers of up to 32 bits are converted to float32, in which the middle two are averaged.
    source: The examples in the docstring of jax.numpy.median in 0.10.2; integers have no NaN to leave out.
    frameworks: [jax]
    when: x.dtype in (uint8, int8, int16, int32)
    reference: quantiles.averaged_median_of_floats
    dtypes: {values: float32}
  midpoint_of_float64:
    summary: int64 is converted to float64, in which the middle two are averaged.
    source: The docstring of numpy.nanmedian, which jax.numpy.nanmedian says that it implements.
    frameworks: [jax]
    when: x.dtype == int64
    reference: quantiles.averaged_median_of_floats
    dtypes: {values: float64}
examples:
  - {x: [[7, 1, 5, 3, nan]], axis: 1, expect: {values: [3]}}
  - {x: [[1, nan, 4], [nan, nan, nan], [inf, 2, nan]], axis: 1, expect: {values: [1, nan, 2]}}
