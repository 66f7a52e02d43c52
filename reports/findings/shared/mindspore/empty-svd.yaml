summary: Svd refuses an empty batch.
versions: [2.10.0]
operators:
  - op: matrix_norm
    findings: "output/*/exception"
    when: empty
    input: mindspore.ops.matrix_norm with ord=2, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
  - op: pinv
    findings: "output/*/exception"
    when: empty
    input: mindspore.ops.pinv, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
  - op: svd
    findings: "output/*/exception"
    when: empty
    input: mindspore.ops.svd, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
  - op: svdvals
    findings: "output/*/exception"
    when: empty
    input: mindspore.ops.svd with compute_uv=False, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
