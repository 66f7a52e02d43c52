summary: The result overflows where exp(x) does, though it is finite.
versions: [2.13.0]
operators:
  - op: i0
    findings: output/*/overflow
    input: torch.special.i0(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4976931400353646e+307"
  - op: i1
    findings: output/*/overflow
    input: torch.special.i1(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4966402797920433e+307"
