op: addcmul
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float64/value, grad2/float64/value, jvp/float64/value]
    summary: The derivatives of float64 input are computed in float32.
    input: the gradient by y of mindspore.ops.addcmul([0], [y], [0.1]) at y = 1 in float64
    actual: "0.10000000149011612"
    expected: "0.1"
