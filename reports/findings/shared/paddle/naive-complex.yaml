summary: For complex input a small real part is lost, as in the naive formula.
versions: [3.3.1]
operators:
  - op: expm1
    findings: output/complex*/value
    input: paddle.expm1(x) at x = 1e-10+0j in complex64
    actual: "0j"
    expected: "1e-10+0j"
  - op: log1p
    findings: output/complex*/value
    input: paddle.log1p(x) at x = 1e-10+0j in complex64
    actual: "0j"
    expected: "1e-10+0j"
