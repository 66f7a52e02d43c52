op: nanquantile
summary: Quantiles along an axis of the elements that are not NaN.
kind: reduction
args:
  x: {dtypes: floats, make: reductions.with_gaps}
  q: {values: [0.3127, 0.5, 1.0, [0.0, 0.75]]}
  axis: {axis: x, values: [-1, 0, 1, null], default: null}
  keepdims: {values: [false, true], default: false}
  interpolation: {values: [linear, lower, higher, midpoint, nearest], default: linear}
where: [x.size > 0, "interpolation != 'nearest' or q == 0.3127"]  # halfway between two elements, either is nearest
reference: quantiles.nanquantile
non_finite: loose  # interpolating towards an infinity has no agreed value
calls:
  torch: torch.nanquantile(x, tensor(q, x.dtype), dim=axis, keepdim=keepdims, interpolation=interpolation)
  paddle:
    function:
      call: paddle.nanquantile(x, q, axis=axis, keepdim=keepdims, interpolation=interpolation)
      versions: ">=3.0"
    linear: {call: "paddle.nanquantile(x, q, axis=axis, keepdim=keepdims)", versions: "<3.0"}
  mindspore:
    call: mindspore.ops.nanquantile(x, tensor(q, x.dtype), axis, keepdims)
    absent: MindSpore 2.10.0 has the function, but lists no platform for it.
  jax: jax.numpy.nanquantile(x, tensor(q, x.dtype), axis=axis, method=interpolation, keepdims=keepdims)
invalid:
  - {q: 1.5}
examples:
  - {x: [7, 1, nan, 5, 3], q: 0.25, expect: 2.5}
