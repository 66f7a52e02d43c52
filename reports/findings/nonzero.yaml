op: nonzero
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/shape
    summary: Numbers below the dtype's epsilon count as zero.
    input: mindspore.ops.nonzero([1e-8, 1e-6, 1]) in float32
    actual: "[[1], [2]]"
    expected: "[[0], [1], [2]]"
