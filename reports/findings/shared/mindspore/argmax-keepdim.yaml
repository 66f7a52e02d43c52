summary: Without an axis, keepdim is ignored.
versions: [2.10.0]
operators:
  - op: argmax
    findings: output/*/shape
    input: mindspore.ops.argmax(x, None, True) with x of shape [2, 3]
    actual: shape []
    expected: shape [1, 1]
  - op: argmin
    findings: output/*/shape
    input: mindspore.ops.argmin(x, None, True) with x of shape [2, 3]
    actual: shape []
    expected: shape [1, 1]
