op: matrix_rank
summary: The number of singular values above rtol times the largest.
kind: matrix
dims: {M: [4, 1, 3], N: [3, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., M, N], matrix: [singular, invertible, ill_conditioned, identity]}
  rtol:
    values: [1e-5, 0.45]
    default: "=max(a.shape[-2:]) * 2.0 ** -(7 if a.dtype == bfloat16 else 10 if a.dtype == float16 else 23 if a.dtype in [float32, complex64] else 52)"
output: index
reference: spectra.matrix_rank
calls:
  torch: torch.linalg.matrix_rank(a, rtol=rtol)
  paddle: {call: "paddle.linalg.matrix_rank(a, rtol=rtol)", versions: ">=3.0"}
  mindspore: {absent: MindSpore has no matrix_rank.}
  jax: jax.numpy.linalg.matrix_rank(a, rtol=rtol)
examples:
  - {a: [[1, 2], [2, 4]], rtol: 1e-5, expect: 1}
