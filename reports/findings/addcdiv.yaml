op: addcdiv
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/overflow
    summary: Complex division by a subnormal number overflows, whatever the quotient.
    input: torch.addcdiv([0], [1e-39], [1e-39]) in complex64
    actual: "inf+nanj"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.addcdiv(x, y, x, value=-0.3), x of shape [2, 0], y = [-5.0421653], in float32
    actual: "1.0"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/overflow, output/float*/nan]
    summary: A divisor of about 1e-6 or less counts as zero, and division by zero loses NaN and signs.
    input: mindspore.ops.addcdiv([0, 0, 0], [1, 1, nan], [1e-6, -1e-20, 0]) in float32
    actual: "[inf, inf, -inf]"
    expected: "[1e6, -1e20, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: The factor is rounded to float32, though the tensors are float64.
    input: mindspore.ops.addcdiv([0], [1], [1], value=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float64/value, grad2/float64/value, jvp/float64/value]
    summary: The derivatives of float64 input are computed in float32.
    input: the gradient by y of mindspore.ops.addcdiv([0], [y], [3]) at y = 1 in float64
    actual: "0.3333333432674408"
    expected: "0.3333333333333333"
