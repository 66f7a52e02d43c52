summary: The gradient for complex input lacks a conjugate.
versions: [2.10.0]
operators:
  - op: cumulative_prod
    findings: grad/complex*/value
    detail: The complex gradient is not conjugated.
    input: the gradient of the sum of mindspore.ops.cumprod(x, 0) at [1j, 2+1j] in complex64
    actual: "[3+1j, 1j]"
    expected: "[3-1j, -1j]"
  - op: inv
    findings: "grad/complex*/value"
    detail: The complex gradient uses the transpose where the adjoint is due.
    input: the gradient of the sum of mindspore.ops.inverse(diag(1j, 1+1j)), element [1, 1]
    actual: "0.5j"
    expected: "-0.5j"
  - op: solve
    findings: "grad/complex*/value"
    detail: The complex gradient by the matrix lacks a conjugate.
    input: the gradient of the sum of mindspore.ops.matrix_solve(diag(1j, 1), [[1], [1]]), element [0, 0]
    actual: "-1"
    expected: "1"
  - op: solve_triangular
    findings: "grad/complex*/value"
    detail: The complex gradient uses the transpose where the adjoint is due.
    input: the gradient by b of the sum of solve_triangular(diag(1j, 1), [[1], [1]])
    actual: "[[-1j], [1]]"
    expected: "[[1j], [1]]"
  - op: matmul
    findings: grad/complex*/value
    detail: It shows in mint.bmm.
    input: the gradient by x of mindspore.mint.bmm([[[1]]], [[[1j]]]) in complex64
    actual: "1j"
    expected: "-1j"
