summary: Beside a float32 operand, a negative integer is ignored.
versions: [2.10.0]
operators:
  - op: logaddexp2
    findings: output/int32+float32/value
    input: "mindspore.numpy.logaddexp2(x, y) with x = -1 (int32, element [0] of shape [1]), y = -6.0 (float32, element [0] of shape [1])"
    actual: "-6.0"
    expected: "-0.95560586"
  - op: logaddexp2
    findings: [grad/int32+float32/value, grad/float32+int32/value]
    detail: Beside a negative integer, the gradient is that of the float32 operand alone.
    input: "the gradient by y of mindspore.numpy.logaddexp2(x, y) with x = -1 (int32, element [0] of shape [1]), y = -5.5644064 (float32, element [0] of shape [1])"
    actual: "1.0"
    expected: "0.04055074"
