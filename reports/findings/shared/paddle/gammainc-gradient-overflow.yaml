summary: The gradient forms x^(a - 1) and gamma(a) separately, and they overflow.
versions: [3.3.1]
operators:
  - op: gammainc
    findings: [grad/float*/nan, grad/float*/overflow]
    input: gradient by x of paddle.gammainc(a, x) at a = 40.0, x = 40.0 in float32
    actual: "nan"
    expected: "0.06294704"
  - op: gammaincc
    findings: [grad/float*/nan, grad/float*/overflow]
    input: gradient by x of paddle.gammaincc(a, x) at a = 40.0, x = 40.0 in float32
    actual: "nan"
    expected: "-0.06294704"
