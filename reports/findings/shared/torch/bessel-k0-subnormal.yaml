summary: The least subnormal number gives infinity, since half of it is zero.
versions: [2.13.0]
operators:
  - op: modified_bessel_k0
    findings: output/float*/overflow
    input: torch.special.modified_bessel_k0(x) at x = 5e-324 in float64
    actual: "inf"
    expected: "744.5560034370396"
  - op: scaled_modified_bessel_k0
    findings: output/float*/overflow
    input: torch.special.scaled_modified_bessel_k0(x) at x = 5e-324 in float64
    actual: "inf"
    expected: "744.5560034370396"
