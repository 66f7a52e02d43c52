summary: An empty result raises an internal error, though the reduced axis is not empty.
versions: [2.10.0]
operators:
  - op: argmax
    findings: output/*/exception
    when: empty
    input: mindspore.ops.argmax(x, 0) with x of shape [2, 0]
    actual: RuntimeError from CreateKernel
    expected: a result of shape [0]
  - op: argmin
    findings: output/*/exception
    when: empty
    input: mindspore.ops.argmin(x, 0) with x of shape [2, 0]
    actual: RuntimeError from CreateKernel
    expected: a result of shape [0]
