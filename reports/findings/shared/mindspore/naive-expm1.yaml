summary: expm1 is computed as exp(x) - 1.
versions: [2.10.0]
operators:
  - op: expm1
    findings: output/*/value
    detail: Small arguments lose all their digits, as in the naive formula.
    input: mindspore.ops.expm1(x) at x = 1e-10 in float32
    actual: "0.0"
    expected: "1e-10"
  - op: expm1
    findings: output/float*/zero-sign
    detail: The sign of zero is lost; C99 and the Array API keep it.
    input: mindspore.ops.expm1(x) at x = -0.0 in float32
    actual: "0.0"
    expected: "-0.0"
