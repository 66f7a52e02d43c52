summary: Complex division leaves the dtype's range on the way to a quotient that is in it.
versions: [2.13.0]
operators:
  - op: addcdiv
    findings: output/complex*/overflow
    detail: Complex division by a subnormal number overflows, whatever the quotient.
    input: torch.addcdiv([0], [1e-39], [1e-39]) in complex64
    actual: "inf+nanj"
    expected: "1"
  - op: divide
    findings: output/complex*/value
    detail: Complex division overflows on the way when both parts of the divisor are near the largest number.
    input: torch.div([3e38], [3e38+3e38j]) in complex64
    actual: "0"
    expected: "0.5-0.5j"
  - op: divide
    findings: output/complex*/overflow
    detail: Complex division by a subnormal number overflows, whatever the quotient.
    input: torch.div([1e-39], [1e-39]) in complex64
    actual: "inf+nanj"
    expected: "1"
