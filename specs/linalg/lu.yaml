op: lu
summary: The factorisation A = P L U by partial pivoting, as three matrices.
kind: matrix
dims: {B: [[], [2], [2, 3], [0]], M: [4, 1, 3], N: [4, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [B, M, N], matrix: [invertible, ill_conditioned, singular, identity]}
outputs:
  P: {unique: false}
  L: {unique: false}
  U: {unique: false}
reference: factorisations.lu
judge: factorisations.is_lu
conventions:
  integer_permutation:
    summary: P holds integers.
    source: The example in the docstring of mindspore.scipy.linalg.lu in 2.10.0.
    frameworks: [mindspore]
    dtypes: {P: int32}
  real_permutation:
    summary: P is real.
    source: The docstring of jax.scipy.linalg.lu in 0.10.2, which follows scipy.linalg.lu, whose P is real.
    frameworks: [jax]
    dtypes: {P: real}
calls:
  torch: torch.linalg.lu(a)
  paddle: {absent: "paddle.linalg.lu gives the packed form, which is lu_factor."}
  mindspore: {call: mindspore.scipy.linalg.lu(a), when: a.ndim == 2}
  jax: jax.scipy.linalg.lu(a)
