op: vector_norm
summary: The p-norm along axes.
kind: reduction
args:
  x: {dtypes: [floats, complex]}
  p: {values: [2, 1, inf, 0, 3, -inf], default: 2}
  axis: {axis: x, values: [-1, 0, null, "=(0, 2)"], default: null}
  keepdims: {values: [false, true], default: false}
where: [x.size > 0 or abs(p) < inf]
output: real
reference: norms.vector_norm
calls:
  torch: torch.linalg.vector_norm(x, ord=p, dim=axis, keepdim=keepdims)
  paddle: paddle.linalg.vector_norm(x, p=p, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.vector_norm(x, ord=p, axis=axis, keepdims=keepdims)
  jax: jax.numpy.linalg.vector_norm(x, ord=p, axis=axis, keepdims=keepdims)
conventions:
  complex_result:
    summary: The norm of a complex tensor has its dtype.
    source: The docstring of mindspore.ops.vector_norm in 2.10.0.
    frameworks: [mindspore]
    dtypes: same
examples:
  - {x: [3, -4, 12], expect: 13}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: floats}
      dtype: {type: dtype, values: ["=float64 if x.dtype in (float32, float64) else float32"]}
    converts_to: dtype
    output: dtype
    conventions: {complex_result: null}
    calls:
      torch: torch.linalg.vector_norm(x, ord=p, dim=axis, keepdim=keepdims, dtype=dtype)
      paddle: paddle.linalg.vector_norm(x, p=p, axis=axis, keepdim=keepdims, dtype=dtype)
      mindspore: mindspore.ops.vector_norm(x, ord=p, axis=axis, keepdims=keepdims, dtype=dtype)
      jax: {absent: It has no such argument.}
    examples:
      - {x: [300, 400], dtype: float64, expect: 500}
