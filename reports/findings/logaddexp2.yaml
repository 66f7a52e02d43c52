op: logaddexp2
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float*/nan
    summary: The second derivative is NaN where the arguments are far apart.
    input: second derivative by x of torch.logaddexp2(x, y) at x = 1.0, y = 200.0 in float32
    actual: "nan"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: Two infinities of one sign give NaN.
    input: mindspore.ops.logaddexp2(x, y) at x = -inf, y = -inf in float32
    actual: "nan"
    expected: "-inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/overflow
    summary: The version in mindspore.numpy sums the exponentials as they are, so it overflows and underflows.
    input: mindspore.numpy.logaddexp2(x, y) at x = 150.0, y = 3.0 in float32
    actual: "inf"
    expected: "150.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: The second derivative is zero where the arguments are equal, though the function is smooth there.
    input: second derivative by x of mindspore.ops.logaddexp2(x, y) at x = 1.0, y = 1.0 in float64
    actual: "-0.0"
    expected: "0.17328679513998632"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/exception
    summary: An empty operand is refused.
    input: mindspore.ops.logaddexp2(x, y) for shapes (2, 0) and (1,) in float32
    actual: "RuntimeError: For 'Maximum', the dimension of output must not be 0"
    expected: an empty tensor of shape (2, 0)
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: The version in mindspore.numpy sums the exponentials as they are, and loses those that leave the normal range.
    input: mindspore.numpy.logaddexp2(-128.00002, -256.00003) in float32
    actual: "-126.67804"
    expected: "-128.00002"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int32+float32/value
    summary: Beside a float32 operand, a negative integer is ignored.
    input: "mindspore.numpy.logaddexp2(x, y) with x = -1 (int32, element [0] of shape [1]), y = -6.0 (float32, element [0] of shape [1])"
    actual: "-6.0"
    expected: "-0.95560586"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/int32+float32/value, grad/float32+int32/value]
    summary: Beside a negative integer, the gradient is that of the float32 operand alone.
    input: "the gradient by y of mindspore.numpy.logaddexp2(x, y) with x = -1 (int32, element [0] of shape [1]), y = -5.5644064 (float32, element [0] of shape [1])"
    actual: "1.0"
    expected: "0.04055074"
