op: cross
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/complex*/exception"
    summary: Empty complex tensors raise an internal error.
    input: the gradient of mindspore.ops.cross on complex64 shapes [0, 3]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
