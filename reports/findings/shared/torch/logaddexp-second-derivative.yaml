summary: The second derivative is NaN where the arguments are far apart.
versions: [2.13.0]
operators:
  - op: logaddexp
    findings: grad2/float*/nan
    input: second derivative by x of torch.logaddexp(x, y) at x = 1.0, y = 200.0 in float32
    actual: "nan"
    expected: "0.0"
  - op: logaddexp2
    findings: grad2/float*/nan
    input: second derivative by x of torch.logaddexp2(x, y) at x = 1.0, y = 200.0 in float32
    actual: "nan"
    expected: "0.0"
