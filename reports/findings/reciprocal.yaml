op: reciprocal
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.reciprocal(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
