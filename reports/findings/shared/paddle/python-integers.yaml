summary: A Python integer passes through a float64, and loses its low bits.
versions: [3.3.1]
operators:
  - op: add
    findings: output/int64/value
    needs: huge-number
    input: "[0] + 9007199254740993 in int64"
    actual: "9007199254740992"
    expected: "9007199254740993"
  - op: full_like
    findings: output/int64/value
    input: paddle.full_like([0], 2**53 + 1) in int64
    actual: "[9007199254740992]"
    expected: "[9007199254740993]"
  - op: multiply
    findings: output/int64/value
    needs: huge-number
    input: "[1] * 9007199254740993 in int64"
    actual: "9007199254740992"
    expected: "9007199254740993"
  - op: pad
    findings: output/int64/value
    needs: huge-number
    input: paddle.nn.functional.pad([1], [1, 0], value=2**53 + 1) in int64
    actual: "[9007199254740992, 1]"
    expected: "[9007199254740993, 1]"
  - op: pow
    findings: output/int64/value
    detail: int64 powers keep only 53 bits.
    input: "9007199254740993 ** y with y = 1 (int64, element [0] of shape [1])"
    actual: "9007199254740992"
    expected: "9007199254740993"
  - op: subtract
    findings: output/int64/value
    needs: huge-number
    input: "[0] - 9007199254740993 in int64"
    actual: "-9007199254740992"
    expected: "-9007199254740993"
  - op: copysign
    findings: "output/int64/value"
    when: "big_integers"
    input: "paddle.copysign([9007199254740993], 9007199254740993) in int64"
    actual: "9007199254740992"
    expected: "9007199254740993"
