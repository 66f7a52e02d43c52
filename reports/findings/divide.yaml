op: divide
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/value
    summary: Complex division overflows on the way when both parts of the divisor are near the largest number.
    input: torch.div([3e38], [3e38+3e38j]) in complex64
    actual: "0"
    expected: "0.5-0.5j"
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/overflow
    summary: Complex division by a subnormal number overflows, whatever the quotient.
    input: torch.div([1e-39], [1e-39]) in complex64
    actual: "inf+nanj"
    expected: "1"
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: The second derivative of complex input lacks a conjugation.
    input: the gradient of the gradient of paddle.divide(x, y) at x = y = [1] in complex64, with cotangents 1 and then 1j
    actual: "[-1j] by x, [1j] by y"
    expected: "[1j] by x, [-1j] by y"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/value
    summary: Complex division overflows on the way when both parts of the divisor are near the largest number.
    input: paddle.divide([3e38], [3e38+3e38j]) in complex64
    actual: "0"
    expected: "0.5-0.5j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/overflow
    summary: Complex division by a subnormal number overflows, whatever the quotient.
    input: paddle.divide([1e-39], [1e-39]) in complex64
    actual: "inf+nanj"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/value, grad/float64/value]
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.div(x, y), x of shape [2, 0], y = [1.825775], in float32
    actual: "-0.34618866"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    summary: A Python float is rounded to float32, though the tensor is float64.
    input: mindspore.ops.div([1], 0.1) in float64
    actual: "9.99999985098839"
    expected: "10"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*float*/nan, output/*float*/overflow]
    summary: Division by zero gives an infinity chosen by x > 0 alone, so NaN and the sign of the zero are lost.
    input: mindspore.ops.div([1, nan], [-0.0, 0.0]) in float32
    actual: "[inf, -inf]"
    expected: "[-inf, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/value
    summary: The gradient of complex input conjugates the cotangent too, so it is right for a real cotangent only.
    input: case divide/complex64/grid/131+131, by x at x = 1-1j, y = -2-0.5j
    actual: "0.40008393-0.5935749j"
    expected: "0.07368587+0.71201736j"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises.
    input: the gradient of mindspore.ops.div(x, y), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/complex*/overflow, output/complex*/nan]
    summary: Complex division by zero gives an arbitrary finite number, which changes from run to run.
    input: mindspore.ops.div([1], [0]) in complex64
    actual: "0.70710677+0.70710677j"
    expected: an infinity or NaN
  - framework: jax
    versions: [0.10.2]
    findings: [grad/float32/value, grad/bfloat16/value]
    summary: The gradient by y goes through 1 / y^2, which underflows before x multiplies it.
    input: gradient by y of jax.numpy.divide(x, y) at x = 1e30, y = 1e19 in float32
    actual: "-0.0"
    expected: "-1e-08"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: The scaled denominator overflows when both parts of y are near the largest number.
    input: jax.numpy.divide(x, y) at x = 2e38+0j, y = 2e38+2e38j in complex64
    actual: "-0j"
    expected: "0.5-0.5j"
