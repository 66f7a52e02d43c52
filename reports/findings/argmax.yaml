op: argmax
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty result raises an internal error, though the reduced axis is not empty.
    input: mindspore.ops.argmax(x, 0) with x of shape [2, 0]
    actual: RuntimeError from CreateKernel
    expected: a result of shape [0]
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/shape
    summary: Without an axis, keepdim is ignored.
    input: mindspore.ops.argmax(x, None, True) with x of shape [2, 3]
    actual: shape []
    expected: shape [1, 1]
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*float*/value
    summary: NaN wins where it comes first and is passed over elsewhere.
    input: mindspore.ops.argmax of [nan, 2, 7], [2, nan, 7] and [2, 7, nan]
    actual: 0, 2 and 1
    expected: 0, 1 and 2; or 2, 2 and 1 if NaN is passed over
