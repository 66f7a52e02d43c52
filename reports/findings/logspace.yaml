op: logspace
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/property
    summary: A float64 result has float16 precision.
    input: mindspore.ops.logspace(0.5, 1, 2, dtype=float64) on float64 tensors
    actual: "[3.162109375, 10]"
    expected: "[3.1622776601683795, 10]"
