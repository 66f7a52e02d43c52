op: real
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/exception
    summary: An empty tensor raises.
    input: mindspore.ops.real(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
