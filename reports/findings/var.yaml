op: var
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.var(x) at [1, 2, 6] in float32
    actual: "[0.66666669, 0, 0]"
    expected: "[0.44444444, -0.22222222, -0.22222222]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value, jvp/float64/value, output/float64/nan]
    summary: float64 is computed in float32, with its precision and its range.
    input: mindspore.ops.var([1, 2, 4]), and of [1e8, 1e8 + 1], in float64
    actual: "1.5555554477177793 and 0"
    expected: "1.5555555555555556 and 0.25"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/shape
    summary: The gradient by a 0-d tensor has an axis.
    input: the gradient of mindspore.ops.var(x) with x of shape []
    actual: shape [1]
    expected: shape []
  - framework: paddle
    versions: [3.3.1]
    findings: jvp/float*/exception
    summary: The forward derivative stops with an internal error.
    input: the jvp of paddle.var(x) with x of shape [3, 4, 5]
    actual: "RuntimeError: (NotFound) The output DenseTensor DX can not be nullptr"
    expected: the derivative along the tangent
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/nan, grad/float16/overflow]
    summary: The variance is the square of the standard deviation, so its gradient is NaN where that is zero, and overflows early.
    input: the gradient of mindspore.ops.var(x) at [2, 2] in float32, and at [-1000, 1000] in float16
    actual: "[nan, nan] and [-inf, inf]"
    expected: "[0, 0] and [-1000, 1000]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float16/value"
    summary: In float16 the gradient over more than 65,504 elements is zero.
    input: the gradient of mindspore.ops.var(x) at 70,000 elements that are 1 and -1 in turn, in float16
    actual: "0"
    expected: "2.86e-05"
