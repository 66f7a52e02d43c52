op: quantile
summary: Quantiles along an axis; NaN if there is one.
kind: reduction
args:
  x: {dtypes: floats}
  q: {values: [0.3127, 0.5, 1.0, [0.0, 0.75]]}
  axis: {axis: x, values: [-1, 0, 1, null], default: null}
  keepdims: {values: [false, true], default: false}
  interpolation: {values: [linear, lower, higher, midpoint, nearest], default: linear}
where: [x.size > 0, "interpolation != 'nearest' or q == 0.3127"]  # halfway between two elements, either is nearest
reference: quantiles.quantile
non_finite: loose  # interpolating towards an infinity has no agreed value
calls:
  torch: torch.quantile(x, tensor(q, x.dtype), dim=axis, keepdim=keepdims, interpolation=interpolation)
  paddle:
    function:
      call: paddle.quantile(x, q, axis=axis, keepdim=keepdims, interpolation=interpolation)
      versions: ">=3.0"
    linear: {call: "paddle.quantile(x, q, axis=axis, keepdim=keepdims)", versions: "<3.0"}
  mindspore:
    call: mindspore.ops.quantile(x, tensor(q, x.dtype), axis, keepdims)
    absent: MindSpore 2.10.0 has the function, but lists no platform for it.
  jax: jax.numpy.quantile(x, tensor(q, x.dtype), axis=axis, method=interpolation, keepdims=keepdims)
invalid:
  - {q: 1.5}
examples:
  - {x: [7, 1, 5, 3], q: 0.25, expect: 2.5}
