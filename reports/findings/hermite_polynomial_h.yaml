op: hermite_polynomial_h
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/nan
    summary: Where the result overflows, the recurrence subtracts infinities and gives NaN.
    input: torch.special.hermite_polynomial_h(x, 5) at x = 1e+20 in float32
    actual: "nan"
    expected: "inf"
