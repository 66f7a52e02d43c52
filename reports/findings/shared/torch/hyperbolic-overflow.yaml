summary: The vectorised kernel overflows where exp(x) does, though the result is finite.
versions: [2.13.0]
operators:
  - op: cosh
    findings: output/float*/overflow
    input: torch.cosh(x) at x = 89.25 in float32, the first of 67 copies
    actual: "inf"
    expected: "2.8823884e+38"
  - op: sinh
    findings: output/float*/overflow
    input: torch.sinh(x) at x = 89.25 in float32, the first of 67 copies
    actual: "inf"
    expected: "2.8823884e+38"
