op: bessel_j1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: Beyond |x| = 5 the float64 result has an absolute error of up to about 4e-7.
    input: torch.special.bessel_j1(x) at x = 5.5 in float64
    actual: "-0.3414382146061456"
    expected: "-0.34143821542904335"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/nan
    summary: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of mindspore.ops.bessel_j1(x) at x = 0.0 in float64
    actual: "nan"
    expected: "0.0"
