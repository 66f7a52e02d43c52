summary: The gradient by a bfloat16 tensor is complex.
versions: [2.10.0]
operators:
  - op: fft
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.fft(x) with x = [1.0] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: fftn
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.fftn(x) with x = [[1.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: hfft
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.hfft(x, n=None, dim=-1, norm='backward') with x = [[0.5, 2.0], [0.80078125, -3.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: ifft
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.ifft(x, n=None, dim=-1, norm='backward') with x = [[-3.0], [2.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: ifftn
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.ifftn(x) with x = [[10.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: ihfft
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.ihfft(x) with x = [1.0] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: irfft
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.irfft(x, n=None, dim=-1, norm='backward') with x = [[-2.0, -1.0], [-0.30078125, 3.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: irfftn
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.irfftn(x) with x = [[10.0, -3.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: rfft
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.rfft(x) with x = [1.0] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
  - op: rfftn
    findings: grad/bfloat16/dtype
    input: "the gradient by x of mindspore.ops.rfftn(x) with x = [[1.0]] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
