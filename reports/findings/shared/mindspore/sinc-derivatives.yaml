summary: The derivatives of sinc are those of the quotient, also near zero.
versions: [2.10.0]
operators:
  - op: sinc
    findings: grad/float*/value
    detail: The derivative cancels near zero.
    input: gradient of mindspore.ops.sinc(x) at x = 3e-05 in float32
    actual: "0.0"
    expected: "-9.8696044e-05"
  - op: sinc
    findings: grad2/*/nan
    detail: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of mindspore.ops.sinc(x) at x = 0.0 in float64
    actual: "nan"
    expected: "-3.289868133696453"
  - op: sinc
    findings: jvp/float*/nan
    detail: The JVP is NaN at zero, where the function is smooth.
    input: JVP of mindspore.ops.sinc(x) at x = 0 in float32
    actual: "nan"
    expected: "0.0"
