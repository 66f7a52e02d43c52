summary: Where the result overflows, the recurrence subtracts infinities and gives NaN.
versions: [2.13.0]
operators:
  - op: chebyshev_polynomial_t
    findings: output/*float*/nan
    input: torch.special.chebyshev_polynomial_t(x, 5) at x = 1e+20 in float32
    actual: "nan"
    expected: "inf"
  - op: hermite_polynomial_h
    findings: output/*float*/nan
    input: torch.special.hermite_polynomial_h(x, 5) at x = 1e+20 in float32
    actual: "nan"
    expected: "inf"
  - op: legendre_polynomial_p
    findings: [output/*float*/nan, output/bfloat16/overflow]
    input: torch.special.legendre_polynomial_p(x, 5) at x = 1e+20 in float32
    actual: "nan"
    expected: "inf"
