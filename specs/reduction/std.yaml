op: std
aliases: [ReduceStd]
summary: The standard deviation along axes, with the number of elements less `correction` as the divisor.
kind: reduction
args:
  x: {dtypes: [floats, complex]}
  axis: {axis: x, values: [-1, 0, null, "=(0, 2)"], default: null}
  correction: {values: [1, 0], default: 0}
  keepdims: {values: [false, true], default: false}
output: real
reference: moments.std
calls:
  torch: torch.std(x, dim=axis, correction=correction, keepdim=keepdims)
  paddle:  # its docstring admits no complex input
    call: paddle.std(x, axis=axis, unbiased=correction == 1, keepdim=keepdims)
    when: x.dtype in floats
  mindspore: mindspore.ops.std(x, axis=axis, ddof=correction, keepdims=keepdims)
  jax: jax.numpy.std(x, axis=axis, correction=correction, keepdims=keepdims)
conventions:
  unbiased:
    summary: Bessel's correction is the default, where the Array API has none.
    source: The docstrings of torch.std in 2.13.0 and paddle.std in 3.3.1.
    frameworks: [torch, paddle]
    defaults: {correction: 1}
examples:
  - {x: [[1, 2, 3], [4, 5, 9]], axis: 1, correction: 1, expect: [1, 2.6457513110645906]}
