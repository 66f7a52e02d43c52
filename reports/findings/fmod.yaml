op: fmod
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*float*/nan
    summary: The vectorised loop gives NaN when the quotient overflows. A single element is right.
    input: torch.fmod of 16 copies of 1e30 and of 1e-10 in float32
    actual: "nan"
    expected: "3.899825e-12"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/value, grad/float64/value, grad/float*/nan]
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.fmod(x, y), x of shape [2, 0], y = [-2.9488223], in float32
    actual: "4.0556483"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, output/*float*/nan, output/*float*/overflow, output/*float*/zero-sign]
    summary: It computes x - trunc(x / y) * y, which rounds twice, and fails altogether for a large quotient or an infinite y.
    input: mindspore.ops.fmod([1e10, 2, 1, -8], [7, inf, 1e-45, 2]) in float32
    actual: "[0, nan, -inf, 0]"
    expected: "[4, 2, 0, -0.0]"
