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
    reference: quantiles.averaged_nanmedian
examples:
  - {x: [[7, 1, 5, 3, nan]], axis: 1, expect: {values: [3]}}
  - {x: [[1, nan, 4], [nan, nan, nan], [inf, 2, nan]], axis: 1, expect: {values: [1, nan, 2]}}
