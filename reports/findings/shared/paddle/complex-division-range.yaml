summary: Complex division leaves the dtype's range on the way to a quotient that is in it.
versions: [3.3.1]
operators:
  - op: divide
    findings: output/complex*/value
    detail: Complex division overflows on the way when both parts of the divisor are near the largest number.
    input: paddle.divide([3e38], [3e38+3e38j]) in complex64
    actual: "0"
    expected: "0.5-0.5j"
  - op: divide
    findings: output/complex*/overflow
    detail: Complex division by a subnormal number overflows, whatever the quotient.
    input: paddle.divide([1e-39], [1e-39]) in complex64
    actual: "inf+nanj"
    expected: "1"
