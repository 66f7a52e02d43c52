op: argsort
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/property
    summary: A NaN leaves the numbers around it out of order.
    input: mindspore.ops.argsort([1, 3, nan, 2])
    actual: "[0, 1, 2, 3]"
    expected: "[0, 3, 1, 2]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/property
    summary: Values of float64 are compared as float32.
    input: mindspore.ops.argsort([1.0000000001, 1]) in float64
    actual: "[0, 1]"
    expected: "[1, 0]"
