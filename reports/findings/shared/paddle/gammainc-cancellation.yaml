summary: For a large shape the exponent a log(x) - x - lgamma(a) cancels in float32.
versions: [3.3.1]
operators:
  - op: gammainc
    findings: output/float32/value
    input: paddle.gammainc(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.505528"
    expected: "0.50514925"
  - op: gammaincc
    findings: output/float32/value
    input: paddle.gammaincc(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.49447203"
    expected: "0.49485075"
