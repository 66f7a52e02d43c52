summary: log1p is computed as log(1 + x).
versions: [2.10.0]
operators:
  - op: log1p
    findings: output/*/value
    detail: Small arguments lose all their digits, as in the naive formula.
    input: mindspore.ops.log1p(x) at x = 1e-10 in float32
    actual: "0.0"
    expected: "1e-10"
  - op: log1p
    findings: output/float*/zero-sign
    detail: The sign of zero is lost; C99 and the Array API keep it.
    input: mindspore.ops.log1p(x) at x = -0.0 in float32
    actual: "0.0"
    expected: "-0.0"
