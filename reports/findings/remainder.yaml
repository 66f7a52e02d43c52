op: remainder
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*float*/nan
    summary: The vectorised loop gives NaN when the quotient overflows. A single element is right.
    input: torch.remainder of 16 copies of 1e30 and of 1e-10 in float32
    actual: "nan"
    expected: "3.899825e-12"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/crash, output/int64/crash]
    summary: The least integer over -1 ends the process.
    input: paddle.remainder([-2147483648], [-1]) in int32
    actual: SIGFPE
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/value, grad/float64/value]
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.remainder(x, y), x of shape [2, 0], y = [-2.492561], in float32
    actual: "-5.246056"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, output/*float*/nan, output/*float*/overflow]
    summary: It computes x - floor(x / y) * y, which rounds twice, and fails altogether for a large quotient or an infinite y.
    input: mindspore.ops.remainder([1e10, 2, 1], [7, inf, 1e-45]) in float32
    actual: "[0, nan, -inf]"
    expected: "[4, 2, 0]"
  - framework: jax
    versions: [0.10.2]
    findings: [output/float32/value, output/float64/value]
    summary: A subnormal truncated remainder is taken for zero, so y is not added and the result has the wrong sign.
    input: jax.numpy.remainder(x, y) at x = 1.7976931348623157e308, y = -3.337610787760802e-308 in float64
    actual: "1.1125369292536007e-308"
    expected: "-2.2250738585072014e-308"
