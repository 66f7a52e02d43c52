op: normalize
summary: Divides by the p-norm along an axis, or by eps if that is larger.
kind: normalisation
args:
  x: {dtypes: floats}
  p: {values: [2.0, 1.0, 3.0, inf], default: 2.0}
  axis: {axis: x, default: 1}
  eps: {values: [1e-12, 1e-3, 4.0], default: 1e-12}
reference: norm_layers.normalize
calls:
  torch: torch.nn.functional.normalize(x, p=p, dim=axis, eps=eps)
  paddle: paddle.nn.functional.normalize(x, p=p, axis=axis, epsilon=eps)
  mindspore: mindspore.ops.L2Normalize(int(axis), float(eps**2))(x)
  jax: {absent: It has no such operator.}
conventions:
  eps_underflows:
    summary: Its epsilon bounds the squared norm, and may not round to zero in the dtype.
    source: An explicit check in L2Normalize in 2.10.0, whose message says so.
    frameworks: [mindspore]
    when: x.dtype == float16
    refuses: can not be zero
examples:
  - {x: [[3, -4]], expect: [[0.6, -0.8]]}
