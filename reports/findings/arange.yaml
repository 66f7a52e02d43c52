op: arange
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/property
    summary: A float64 range has float32 precision.
    input: mindspore.ops.arange(0.1, 1, 2, dtype=float64)
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
