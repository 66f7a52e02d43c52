summary: The gradient's exponent, (a - 1) log(x) - x - lgamma(a), cancels in the working precision.
versions: [2.13.0]
operators:
  - op: gammainc
    findings: [grad/*float16/value, grad/float32/value]
    input: gradient by x of torch.special.gammainc(a, x) at a = 200.0, x = 215.0 in float16
    actual: "0.01831"
    expected: "0.01535"
  - op: gammaincc
    findings: [grad/*float16/value, grad/float32/value]
    input: gradient by x of torch.special.gammaincc(a, x) at a = 200.0, x = 215.0 in float16
    actual: "-0.01831"
    expected: "-0.01535"
