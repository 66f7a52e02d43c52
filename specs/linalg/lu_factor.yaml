op: lu_factor
aliases: [lu_factor_ex]
summary: L and U of a real matrix packed into one, and the row swaps of partial pivoting, counted from 1.
kind: matrix
dims: {B: [[], [2], [2, 3], [0]], M: [4, 1, 3], N: [4, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [B, M, N], matrix: [invertible, identity]}
outputs:
  LU: same
  pivots: index
reference: factorisations.lu_factor
conventions:
  from_zero:
    summary: Rows are counted from 0, as in SciPy.
    source: >-
      The docstring of mindspore.scipy.linalg.lu_factor in 2.10.0. The docstring of jax.scipy.linalg.lu_factor in
      0.10.2, which follows SciPy.
    frameworks: [mindspore, jax]
    set: {first_row: 0}
calls:
  torch: torch.linalg.lu_factor(a)
  paddle: paddle.linalg.lu(a)
  mindspore: {call: mindspore.scipy.linalg.lu_factor(a), when: "a.ndim == 2 and a.shape[0] == a.shape[1]"}
  jax: jax.scipy.linalg.lu_factor(a)
examples:
  - {a: [[1, 2], [4, 4]], expect: {LU: [[4, 4], [0.25, 1]], pivots: [2, 2]}}
