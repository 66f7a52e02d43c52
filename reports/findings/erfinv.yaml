op: erfinv
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, grad/float*/value, jvp/float*/value, grad2/float*/value]
    summary: The result is wrong near 1 and -1.
    input: mindspore.ops.erfinv(x) at x = 0.999 in float64
    actual: "2.277742838279725"
    expected: "2.3267537655135246"
