op: rfft
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/bfloat16/dtype
    summary: The gradient by a bfloat16 tensor is complex.
    input: "the gradient by x of mindspore.ops.rfft(x) with x = [1.0] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
