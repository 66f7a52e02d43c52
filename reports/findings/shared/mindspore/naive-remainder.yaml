summary: A remainder is computed from the rounded quotient.
versions: [2.10.0]
operators:
  - op: fmod
    findings: [output/*/value, output/*float*/nan, output/*float*/overflow, output/*float*/zero-sign]
    detail: It computes x - trunc(x / y) * y, which rounds twice, and fails altogether for a large quotient or an infinite y.
    input: mindspore.ops.fmod([1e10, 2, 1, -8], [7, inf, 1e-45, 2]) in float32
    actual: "[0, nan, -inf, 0]"
    expected: "[4, 2, 0, -0.0]"
  - op: remainder
    findings: [output/*/value, output/*float*/nan, output/*float*/overflow]
    detail: It computes x - floor(x / y) * y, which rounds twice, and fails altogether for a large quotient or an infinite y.
    input: mindspore.ops.remainder([1e10, 2, 1], [7, inf, 1e-45]) in float32
    actual: "[0, nan, -inf]"
    expected: "[4, 2, 0]"
