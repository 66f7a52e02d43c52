op: conj
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty tensor raises.
    input: mindspore.ops.conj(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
