op: copysign
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, grad/float*/value]
    summary: It tests y < 0, and so misses the sign of -0.
    input: mindspore.ops.copysign([4], [-0.0]) in float32
    actual: "4"
    expected: "-4"
