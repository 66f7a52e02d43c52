op: rfftfreq
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float64/value"
    summary: The float64 result has the accuracy of float32.
    input: mindspore.ops.rfftfreq(7, d=0.5, dtype=float64)[1]
    actual: "0.2857142984867096"
    expected: "0.2857142857142857"
