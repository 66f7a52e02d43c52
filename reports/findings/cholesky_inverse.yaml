op: cholesky_inverse
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad/*/value", "grad2/*/value", "jvp/*/value"]
    summary: The gradient is wrong, within the triangle too.
    input: the gradient of the sum of mindspore.ops.cholesky_inverse([[1, 0], [2, 1]])
    actual: "-18, -30 and 10 in the lower triangle"
    expected: "-6, 2 and -2"
