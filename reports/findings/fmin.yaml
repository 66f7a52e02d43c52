op: fmin
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/value, output/int64/value]
    summary: Integers pass through a float.
    input: paddle.fmin([-16777217], [0]) in int32
    actual: "-16777216"
    expected: "-16777217"
