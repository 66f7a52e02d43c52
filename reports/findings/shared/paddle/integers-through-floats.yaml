summary: Integers pass through a floating-point number, and lose their low bits.
versions: [3.3.1]
operators:
  - op: fmax
    findings: [output/int32/value, output/int64/value]
    input: paddle.fmax([16777217], [0]) in int32
    actual: "16777216"
    expected: "16777217"
  - op: fmin
    findings: [output/int32/value, output/int64/value]
    input: paddle.fmin([-16777217], [0]) in int32
    actual: "-16777216"
    expected: "-16777217"
  - op: frac
    findings: output/int64/value
    detail: A large int64 has a fractional part that is not zero.
    input: "paddle.frac(x) with x = 1083523033891636986 (int64, element [0] of shape [1])"
    actual: "-6"
    expected: "0"
  - op: trunc
    findings: output/int64/value
    detail: Integers pass through a float64.
    input: paddle.trunc([9007199254740993]) in int64
    actual: "9007199254740992"
    expected: "9007199254740993"
