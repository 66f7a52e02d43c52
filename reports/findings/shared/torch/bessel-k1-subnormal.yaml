summary: The least subnormal number gives NaN.
versions: [2.13.0]
operators:
  - op: modified_bessel_k1
    findings: output/float*/nan
    input: torch.special.modified_bessel_k1(x) at x = 5e-324 in float64
    actual: "nan"
    expected: "inf"
  - op: scaled_modified_bessel_k1
    findings: output/float*/nan
    input: torch.special.scaled_modified_bessel_k1(x) at x = 5e-324 in float64
    actual: "nan"
    expected: "inf"
