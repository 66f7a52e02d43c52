summary: Sorting casts float64 input to float32.
versions: [2.10.0]
operators:
  - op: argsort
    findings: output/float64/property
    detail: Values of float64 are compared as float32.
    input: mindspore.ops.argsort([1.0000000001, 1]) in float64
    actual: "[0, 1]"
    expected: "[1, 0]"
  - op: sort
    findings: output/float64/value
    detail: Values of float64 come back rounded to float32.
    input: mindspore.ops.sort([0.3, 0.1]) in float64
    actual: "[0.10000000149011612, 0.30000001192092896]"
    expected: "[0.1, 0.3]"
