op: addcmul
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float64/value, grad2/float64/value, jvp/float64/value]
    summary: The derivatives of float64 input are computed in float32.
    input: the gradient by y of mindspore.ops.addcmul([0], [y], [0.1]) at y = 1 in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: A Python float is rounded to float32, so a float64 result is good to about seven digits.
    input: mindspore.ops.addcmul(x, y, z, value=0.1) at x = 2.0, y = -4.0, z = 5.0 in float64
    actual: "-2.9802322387695312e-08"
    expected: "-1.1102230246251565e-16"
