op: round
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int64/value
    summary: Integers pass through a float64.
    input: mindspore.ops.round([9007199254740993]) in int64
    actual: "9007199254740992"
    expected: "9007199254740993"
