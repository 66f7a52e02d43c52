summary: A subnormal shape gives a wrong result.
versions: [2.10.0]
operators:
  - op: gammainc
    findings: output/float*/value
    when: subnormal
    input: mindspore.ops.igamma(a, x) at a = 1e-45, x = 1.0 in float32
    actual: "0.0"
    expected: "1.0"
  - op: gammaincc
    findings: output/float*/value
    when: subnormal
    input: mindspore.ops.igammac(a, x) at a = 2.938736e-39, x = 0.5 in float32
    actual: "0.39346933"
    expected: "1.645026e-39"
