op: solve_triangular
aliases: [MatrixTriangularSolve]
summary: The solution of A X = B, of which only one triangle of A is read.
kind: matrix
dims: {N: [4, 1, 9], K: [3, 1, 0]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [lower], make: matrices.both_triangles}
  b: {shape: [..., N, K]}
  upper: {values: [true, false]}
  unitriangular: {values: [false, true], default: false}
reference: solves.solve_triangular
calls:
  torch: torch.linalg.solve_triangular(a, b, upper=upper, unitriangular=unitriangular)
  paddle: paddle.linalg.triangular_solve(a, b, upper=upper, unitriangular=unitriangular)
  mindspore: mindspore.scipy.linalg.solve_triangular(a, b, lower=not upper, unit_diagonal=unitriangular)
  jax: jax.scipy.linalg.solve_triangular(a, b, lower=not upper, unit_diagonal=unitriangular)
invalid:
  - {a: [3, 3], b: [4, 2]}
examples:
  - {a: [[2, 1], [9, 4]], b: [[4], [8]], upper: true, expect: [[1], [2]]}
