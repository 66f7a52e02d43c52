op: solve
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/complex*/value"
    summary: The complex gradient by the matrix lacks a conjugate.
    input: the gradient of the sum of mindspore.ops.matrix_solve(diag(1j, 1), [[1], [1]]), element [0, 0]
    actual: "-1"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float64/dtype"
    summary: The gradient by a float64 matrix is float32.
    input: mindspore.ops.matrix_solve([[2, 1], [1, 3]], [[4], [7]]) in float64
    actual: float32
    expected: float64
