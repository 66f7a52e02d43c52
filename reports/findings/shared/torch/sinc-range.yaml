summary: sinc is computed as a quotient whose parts leave the dtype's range.
versions: [2.13.0]
operators:
  - op: sinc
    findings: output/*float*/nan
    detail: Where pi x overflows the result is NaN.
    input: torch.sinc(x) at x = 3e+38 in float32
    actual: "nan"
    expected: "0.0"
  - op: sinc
    findings: [output/complex*/nan, output/complex*/overflow]
    detail: The quotient of sin(pi x) and pi x is not finite where either leaves the normal range.
    input: torch.sinc(x) at x = 0.5+29j in complex64
    actual: inf-infj
    expected: "3.4896294e+35-2.0239851e+37j"
