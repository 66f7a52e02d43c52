op: heaviside
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/value, output/float64/value]
    summary: A tiny x counts as zero.
    input: mindspore.ops.heaviside([-2.1066775e-24], [5.8190136]) in float32
    actual: "5.8190136"
    expected: "0"
