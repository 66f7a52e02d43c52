op: trunc
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int64/value
    summary: Integers pass through a float64.
    input: paddle.trunc([9007199254740993]) in int64
    actual: "9007199254740992"
    expected: "9007199254740993"
