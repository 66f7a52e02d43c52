op: matrix_norm
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/exception
    when: empty
    summary: An empty batch of complex matrices finds no kernel, though other batches do.
    input: mindspore.ops.matrix_norm(a, ord='fro') with a of shape [0, 4, 3] in complex64
    actual: "RuntimeError in CreateKernel"
    expected: "[]"
