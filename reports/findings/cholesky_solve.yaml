op: cholesky_solve
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad*/float64/value", "jvp/float64/value"]
    summary: The float64 gradient has the accuracy of float32.
    input: the gradient by b of mindspore.ops.cholesky_solve([[1]], [[3]]) in float64
    actual: "0.111111119389534"
    expected: "0.1111111111111111"
