summary: Two infinities of one sign give NaN.
versions: [2.10.0]
operators:
  - op: logaddexp
    findings: output/float*/nan
    input: mindspore.ops.logaddexp(x, y) at x = -inf, y = -inf in float32
    actual: "nan"
    expected: "-inf"
  - op: logaddexp2
    findings: output/float*/nan
    input: mindspore.ops.logaddexp2(x, y) at x = -inf, y = -inf in float32
    actual: "nan"
    expected: "-inf"
