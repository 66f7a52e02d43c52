summary: The second derivative is zero where the arguments are equal, though the function is smooth there.
versions: [2.10.0]
operators:
  - op: logaddexp
    findings: grad2/float*/value
    input: second derivative by x of mindspore.ops.logaddexp(x, y) at x = 1.0, y = 1.0 in float64
    actual: "-0.0"
    expected: "0.25"
  - op: logaddexp2
    findings: grad2/float*/value
    input: second derivative by x of mindspore.ops.logaddexp2(x, y) at x = 1.0, y = 1.0 in float64
    actual: "-0.0"
    expected: "0.17328679513998632"
