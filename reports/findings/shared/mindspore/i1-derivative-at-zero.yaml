summary: The derivative of i1 at zero is 1, not 1/2.
versions: [2.10.0]
operators:
  - op: i0
    findings: grad2/float*/value
    detail: The second derivative at zero is twice what it should be.
    input: second derivative of mindspore.ops.i0(x) at x = 0.0 in float64
    actual: "1.0"
    expected: "0.5"
  - op: i1
    findings: [grad/float*/value, jvp/float*/value]
    detail: The derivative at zero is twice what it should be.
    input: gradient of mindspore.ops.bessel_i1(x) at x = 0.0 in float64
    actual: "1.0"
    expected: "0.5"
