summary: The derivatives of sinc are those of the quotient, also near zero.
versions: [3.3.1]
operators:
  - op: sinc
    findings: grad/float*/value
    detail: The derivative cancels near zero.
    input: gradient of paddle.sinc(x) at x = 3e-05 in float32
    actual: "0.0"
    expected: "-9.8696044e-05"
  - op: sinc
    findings: grad2/float*/value
    detail: The second derivative is 0 at zero, and cancels near it.
    input: second derivative of paddle.sinc(x) at x = 0.0 in float64
    actual: "0.0"
    expected: "-3.289868133696453"
