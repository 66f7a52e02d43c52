op: prod
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: The complex gradient is not conjugated.
    input: the gradient of paddle.prod(x) at [1j, 2+1j] in complex64
    actual: "[2+1j, 1j]"
    expected: "[2-1j, -1j]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/dtype, grad/float64/dtype]
    summary: For a scalar, the gradient has the dtype that was asked for, not that of the input.
    input: "the gradient by x of mindspore.ops.prod(x, None, False, dtype=float64) with x = 3.0 (float32)"
    actual: "dtype float64"
    expected: "dtype float32"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float64/nan
    summary: The gradient is NaN at an element that dtype=float32 turns into zero.
    input: "the gradient by x of mindspore.ops.prod(x, -1, False, dtype=float32) with x = [2e-282] (float64)"
    actual: "nan"
    expected: "1.0"
  - framework: torch
    versions: [2.13.0]
    findings: grad/bfloat16/value
    summary: In bfloat16 the gradient of a product of 129 factors is 1.2% off throughout, just beyond what roundings explain.
    input: "the case prod/bfloat16/real_size/dtype.129x33/axis=0+keepdims=true+dtype=bfloat16"
    actual: "[-3.3554432e+07, 1.7582522e+10, 15.3125, -2.9027107e+14, -197632.0, 0.048095703, ...] of shape [129, 33]"
    expected: "[-3.3554432e+07, 1.7582522e+10, 15.75, -2.9027107e+14, -199680.0, 0.049072266, ...] of shape [129, 33]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/float32/value"
    when: "dtype"
    summary: "With dtype=float64, the forward derivative has only the precision of float32."
    input: "the case prod/float32/large/dtype.3x4x5/axis=-1+keepdims=false+dtype=float64"
    actual: "-4482625175552.0"
    expected: "-4482624967888.138"
  - framework: torch
    versions: [2.13.0]
    findings: "jvp/*/dtype"
    when: "dtype"
    summary: "The forward derivative ignores dtype=."
    input: "the jvp of torch.prod(x, -1, dtype=float32) with x in float64"
    actual: "dtype float64"
    expected: "dtype float32"
  - framework: torch
    versions: [2.13.0]
    findings: "grad2/float32/value"
    summary: "The gradient is the product divided by each factor. Its derivative then cancels where a factor is small."
    input: "the second derivative of torch.prod at [1e-6, 0.7, 1.3] in float32, along [0.3, 0.3, 0.3]"
    actual: "[0.5625, 0.39, 0.21]"
    expected: "[0.6, 0.39, 0.21]"
