summary: Matrices with fewer than two rows are refused, which the docstring does not say.
versions: [2.10.0]
operators:
  - op: det
    findings: "output/*/exception"
    input: mindspore.ops.det of a 1x1 matrix, such as [[2]]
    actual: "ValueError: the row size must be greater than or equal to 2"
    expected: "2"
  - op: inv
    findings: "output/*/exception"
    input: mindspore.ops.inverse of a 1x1 matrix, such as [[2]]
    actual: "ValueError: the row size must be greater than or equal to 2"
    expected: "[[0.5]]"
  - op: slogdet
    findings: "output/*/exception"
    input: mindspore.ops.slogdet of a 1x1 matrix, such as [[2]]
    actual: "ValueError: the row size must be greater than or equal to 2"
    expected: "1 and 0.693"
