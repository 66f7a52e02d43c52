op: hfft
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/complex*/value"
    summary: Every second identical call transforms the conjugate of its input.
    input: mindspore.ops.hfft([0, 1j, 0]), twice
    actual: "[0, 2, 0, -2], then [0, -2, 0, 2]"
    expected: "[0, 2, 0, -2] both times"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/bfloat16/dtype
    summary: The gradient by a bfloat16 tensor is complex.
    input: "the gradient by x of mindspore.ops.hfft(x, n=None, dim=-1, norm='backward') with x = [[0.5, 2.0], [0.80078125, -3.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
