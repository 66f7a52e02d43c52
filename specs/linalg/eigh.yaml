op: eigh
summary: The rising eigenvalues and the eigenvectors of the Hermitian matrix that one triangle stands for.
kind: matrix
dims: {B: [[], [2], [0]], N: [4, 1, 2, 7]}
args:
  a: {dtypes: [float32, float64, complex], shape: [B, N, N], matrix: [general, symmetric, identity]}
  uplo: {values: [L, U], default: L}
outputs:
  eigenvalues: real
  eigenvectors: {unique: false}
reference: spectra.eigh
judge: spectra.is_eigh
calls:
  torch: torch.linalg.eigh(a, UPLO=uplo)
  paddle: paddle.linalg.eigh(a, UPLO=uplo)
  mindspore: {call: "mindspore.scipy.linalg.eigh(a, lower=uplo == 'L')", when: a.ndim == 2}
invalid:
  - {a: [3, 4]}
