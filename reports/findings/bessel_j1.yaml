op: bessel_j1
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/nan
    summary: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of mindspore.ops.bessel_j1(x) at x = 0.0 in float64
    actual: "nan"
    expected: "0.0"
