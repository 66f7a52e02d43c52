op: masked_fill
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: With a Python float, all of a float64 tensor is rounded to float32.
    input: mindspore.ops.masked_fill([0.3, 0.3], [True, False], 0.1) in float64
    actual: "[0.10000000149011612, 0.30000001192092896]"
    expected: "[0.1, 0.3]"
