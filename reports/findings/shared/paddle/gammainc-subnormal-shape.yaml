summary: A subnormal shape gives a wrong result.
versions: [3.3.1]
operators:
  - op: gammainc
    findings: output/float*/value
    when: subnormal
    input: paddle.gammainc(a, x) at a = 1e-45, x = 0.5 in float32
    actual: "2.0"
    expected: "1.0"
  - op: gammaincc
    findings: output/float*/value
    when: subnormal
    input: paddle.gammaincc(a, x) at a = 1e-45, x = 0.5 in float32
    actual: "-1.0"
    expected: "1e-45"
