op: eigvals
summary: The eigenvalues of a square matrix, in any order.
kind: matrix
dims: {N: [4, 1, 2, 7]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [general, symmetric, upper, identity]}
outputs:
  eigenvalues: {dtype: complex, unique: false}
reference: spectra.eigvals
judge: spectra.are_eigvals
calls:
  torch: torch.linalg.eigvals(a)
  paddle: paddle.linalg.eigvals(a)
  mindspore: mindspore.ops.eigvals(a)
  jax: jax.numpy.linalg.eigvals(a)
invalid:
  - {a: [3, 4]}
