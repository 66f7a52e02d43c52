summary: The formula for the derivative of i1 divides by x.
versions: [2.10.0]
operators:
  - op: i1
    findings: grad2/float*/nan
    detail: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of mindspore.ops.bessel_i1(x) at x = 0.0 in float64
    actual: "nan"
    expected: "0.0"
  - op: i1
    findings: grad2/float32/value
    detail: The second derivative cancels near zero.
    input: second derivative of mindspore.ops.bessel_i1(x) at x = 0.0001 in float32
    actual: "0.0024414062"
    expected: "3.7499998e-05"
