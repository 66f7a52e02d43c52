op: lu
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: Tall matrices are refused, though the docstring admits any M and N.
    input: mindspore.scipy.linalg.lu on shape [4, 1]
    actual: "ValueError: last two dimensions of LU decomposition must be row less or equal to col"
    expected: P, L and U
  - framework: jax
    versions: [0.10.2]
    findings: output/*/exception
    summary: A batch of matrices raises, although the docstring gives the shape as (..., M, N).
    input: jax.scipy.linalg.lu(a) at a = [[[1]], [[1]]] in float32
    actual: "ValueError: too many values to unpack (expected 2)"
    expected: "P, L and U are each [[[1]], [[1]]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/crash"
    summary: A tall matrix can kill the process.
    input: case lu/float32/bulk/19x4/a=invertible
    actual: "SIGBUS"
    expected: "P, L and U"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/property, output/float64/property]
    summary: For some singular matrices L is not unit lower triangular.
    input: >-
      mindspore.scipy.linalg.lu(a) at a = [[-2.0, -2.0, -1.0, 2.0], [-4.0, -1.0, 1.0, 3.0], [-8.0, -3.0, 1.0, 6.0],
      [2.0, 0.0, -1.0, -2.0]] in float32
    actual: it does not hold that L is lower triangular with a unit diagonal
    expected: a unit lower triangular L
