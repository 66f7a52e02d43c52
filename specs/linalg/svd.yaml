op: svd
summary: The singular value decomposition A = U diag(S) Vh.
kind: matrix
dims: {M: [4, 1, 2], N: [3, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., M, N], matrix: [invertible, ill_conditioned, singular, identity]}
  full_matrices: {values: [false, true]}
outputs:
  U: {unique: false}
  S: real
  Vh: {unique: false}
reference: spectra.svd
judge: spectra.is_svd
calls:
  torch: torch.linalg.svd(a, full_matrices=full_matrices)
  paddle: paddle.linalg.svd(a, full_matrices=full_matrices)
  mindspore: {call: "mindspore.ops.svd(a, full_matrices=full_matrices)", order: [S, U, null]}
  jax: jax.numpy.linalg.svd(a, full_matrices=full_matrices)
