op: irfft
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/bfloat16/dtype
    summary: The gradient by a bfloat16 tensor is complex.
    input: "the gradient by x of mindspore.ops.irfft(x, n=None, dim=-1, norm='backward') with x = [[-2.0, -1.0], [-0.30078125, 3.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
