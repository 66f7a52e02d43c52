op: inv
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: Matrices with fewer than two rows are refused, which the docstring does not say.
    input: mindspore.ops.inverse of a 1x1 matrix, such as [[2]]
    actual: "ValueError: the row size must be greater than or equal to 2"
    expected: "[[0.5]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/complex*/value"
    summary: The complex gradient uses the transpose where the adjoint is due.
    input: the gradient of the sum of mindspore.ops.inverse(diag(1j, 1+1j)), element [1, 1]
    actual: "0.5j"
    expected: "-0.5j"
