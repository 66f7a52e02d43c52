op: isreal
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/value
    summary: An imaginary part below about 1e-15 counts as zero.
    input: paddle.isreal([1e-16j]) in complex64
    actual: "True"
    expected: "False"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/exception
    summary: An empty tensor raises.
    input: mindspore.ops.isreal(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
