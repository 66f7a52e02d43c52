summary: The derivatives of sinc are those of the quotient, also near zero.
versions: [2.13.0]
operators:
  - op: sinc
    findings: grad/*/value
    detail: The derivative cancels near zero.
    input: gradient of torch.sinc(x) at x = 3e-05 in float32
    actual: "0.0"
    expected: "-9.8696044e-05"
  - op: sinc
    findings: grad2/*/nan
    detail: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of torch.sinc(x) at x = 0.0 in float64
    actual: "nan"
    expected: "-3.289868133696453"
