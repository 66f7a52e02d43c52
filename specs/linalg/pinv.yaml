op: pinv
aliases: [pinverse]
summary: The pseudo-inverse, without the singular values below rtol times the largest.
kind: matrix
dims: {M: [4, 1, 3], N: [3, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., M, N], matrix: [invertible, ill_conditioned, singular, identity]}
  rtol: {values: [1e-5, 0.45]}
reference: solves.pinv
calls:
  torch: torch.linalg.pinv(a, rtol=rtol)
  paddle:
    call: paddle.linalg.pinv(a, rcond=rtol)
    when: a.dtype in floats  # its docstring admits complex input only if that is Hermitian
  mindspore: mindspore.ops.pinv(a, rtol=rtol)
  jax: jax.numpy.linalg.pinv(a, rtol=rtol)
examples:
  - {a: [[1, 2], [2, 4]], rtol: 1e-5, expect: [[0.04, 0.08], [0.08, 0.16]]}
