op: eigh
summary: The rising eigenvalues and the eigenvectors of the Hermitian matrix that one triangle stands for.
kind: matrix
dims: {B: [[], [2], [0]], N: [4, 1, 2, 7]}
args:
  a: {dtypes: [floats, complex], shape: [B, N, N], matrix: [general, symmetric, identity]}
  uplo: {values: [L, U], default: L}
outputs:
  eigenvalues: real
  eigenvectors: {unique: false}
reference: spectra.eigh
judge: spectra.is_eigh
conventions:
  one_triangle:
    summary: The derivative is by the triangle that is read, and zero by the other.
    source: The docstring of mindspore.scipy.linalg.eigh in 2.10.0, on `lower`.
    frameworks: [mindspore]
    set: {symmetrised: false}
calls:
  torch: torch.linalg.eigh(a, UPLO=uplo)
  paddle: paddle.linalg.eigh(a, UPLO=uplo)
  mindspore:
    call: "mindspore.scipy.linalg.eigh(a, lower=uplo == 'L')"
    when: a.ndim == 2 and a.dtype in floats  # as its docstring says
  jax: jax.numpy.linalg.eigh(a, UPLO=uplo, symmetrize_input=False)
invalid:
  - {a: [3, 4]}
