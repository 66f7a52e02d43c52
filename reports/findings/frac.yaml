op: frac
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int64/value
    summary: A large int64 has a fractional part that is not zero.
    input: "paddle.frac(x) with x = 1083523033891636986 (int64, element [0] of shape [1])"
    actual: "-6"
    expected: "0"
