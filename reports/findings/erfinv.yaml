op: erfinv
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, grad/float*/value, jvp/float*/value, grad2/float*/value]
    summary: The result is wrong near 1 and -1.
    input: mindspore.ops.erfinv(x) at x = 0.999 in float64
    actual: "2.277742838279725"
    expected: "2.3267537655135246"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/*/exception, jvp/*/exception]
    summary: Differentiating the gradient raises, on the integer exponent in its formula.
    input: "second derivative of erfinv at 0.5 in float32"
    actual: "RuntimeError: For PowTensorScalar, got an invalid 'exponent' type: Int32"
    expected: "1.1807463"
