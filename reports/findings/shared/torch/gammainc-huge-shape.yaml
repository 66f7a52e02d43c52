summary: A shape whose log-gamma overflows gives NaN.
versions: [2.13.0]
operators:
  - op: gammainc
    findings: output/*/nan
    input: torch.special.gammainc(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "0.0"
  - op: gammaincc
    findings: output/*/nan
    input: torch.special.gammaincc(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "1.0"
