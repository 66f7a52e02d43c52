op: renorm
summary: Scales down each slice along an axis whose p-norm exceeds `maxnorm`.
kind: reduction
args:
  x: {dtypes: [floats, complex]}
  p: {values: [2, 1, 3]}
  axis: {axis: x}
  maxnorm: {values: [5.75, 0.375]}
where: [x.ndim > 1]
reference: norms.renorm
calls:
  torch: torch.renorm(x, p, axis, maxnorm)
  paddle: paddle.renorm(x, float(p), axis, maxnorm)
  mindspore: mindspore.ops.renorm(x, p, axis, maxnorm)
  jax: {absent: It has no such operator.}
conventions:
  padded_norm:
    summary: The divisor is the norm plus 1e-7.
    source: PyTorch's test_renorm, whose expected value has the same 1e-7.
    frameworks: [torch]
    set: {eps: 1e-7}
examples:
  - {x: [[6, 8], [1, 2]], p: 2, axis: 0, maxnorm: 5.0, expect: [[3, 4], [1, 2]]}
