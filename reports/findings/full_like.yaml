op: full_like
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int64/value
    summary: An integer value passes through float64.
    input: paddle.full_like([0], 2**53 + 1) in int64
    actual: "[9007199254740992]"
    expected: "[9007199254740993]"
