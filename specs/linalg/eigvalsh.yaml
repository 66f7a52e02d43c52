op: eigvalsh
summary: The rising eigenvalues of the Hermitian matrix that one triangle stands for.
kind: matrix
dims: {B: [[], [2], [0]], N: [4, 1, 2, 7]}
args:
  a: {dtypes: [floats, complex], shape: [B, N, N], matrix: [general, symmetric, identity]}
  uplo: {values: [L, U], default: L}
output: real
reference: spectra.eigvalsh
conventions:
  one_triangle:
    summary: The derivative is by the triangle that is read, and zero by the other.
    source: The docstring of mindspore.scipy.linalg.eigh in 2.10.0, on `lower`.
    frameworks: [mindspore]
    set: {symmetrised: false}
calls:
  torch: torch.linalg.eigvalsh(a, UPLO=uplo)
  paddle: paddle.linalg.eigvalsh(a, UPLO=uplo)
  mindspore:
    call: "mindspore.scipy.linalg.eigh(a, lower=uplo == 'L', eigvals_only=True)"
    when: a.ndim == 2 and a.dtype in floats  # as its docstring says
  jax: jax.numpy.linalg.eigvalsh(a, UPLO=uplo, symmetrize_input=False)
invalid:
  - {a: [3, 4]}
examples:
  - {a: [[2, 9], [1, 2]], expect: [1, 3]}
