op: slogdet
summary: The sign of the determinant and the logarithm of its magnitude.
kind: matrix
dims: {N: [4, 1, 2, 7]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [invertible, ill_conditioned, identity]}
outputs:
  sign: same
  logabsdet: real
reference: matrix_functions.slogdet
conventions:
  stacked:
    summary: Both results are rows of one tensor, so the logarithm has the dtype of the sign.
    source: The docstring of paddle.linalg.slogdet in 3.3.1.
    frameworks: [paddle]
    dtypes: {logabsdet: same}
calls:
  torch: torch.linalg.slogdet(a)
  paddle:
    logabsdet: {call: "paddle.linalg.slogdet(a)[1]", order: [logabsdet]}
    sign: {call: "paddle.linalg.slogdet(a)[0]", order: [sign]}
  mindspore: mindspore.ops.slogdet(a)
  jax: jax.numpy.linalg.slogdet(a)
invalid:
  - {a: [3, 4]}
examples:
  - {a: [[1, 2], [3, 4]], expect: {sign: -1, logabsdet: 0.6931471805599453}}
  - {a: [[1, 0], [3, 0]], expect: {sign: 0, logabsdet: -inf}}
