op: legendre_polynomial_p
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/nan
    when: "nan"
    summary: A NaN gives an arbitrary number.
    input: torch.special.legendre_polynomial_p(x, 5) at x = nan in float32
    actual: "0.0"
    expected: "nan"
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/overflow
    summary: The recurrence overflows before its division, though the result is finite.
    input: torch.special.legendre_polynomial_p(x, 12) at x = 856.0 in float32
    actual: "inf"
    expected: "1.021775e+38"
