op: std
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.std(x) at [1, 2, 6] in float32
    actual: "[0.15430336, 0, 0]"
    expected: "[0.0587822, -0.0734778, 0.0146956]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value, jvp/float64/value, output/float64/nan, grad/float64/nan, grad/float64/overflow]
    summary: float64 is computed in float32, with its precision and its range.
    input: mindspore.ops.std([1, 2, 4]) in float64
    actual: "1.2472190856933594"
    expected: "1.247219128924647"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/shape
    summary: The gradient by a 0-d tensor has an axis.
    input: the gradient of mindspore.ops.std(x) with x of shape []
    actual: shape [1]
    expected: shape []
  - framework: paddle
    versions: [3.3.1]
    findings: jvp/float*/exception
    summary: The forward derivative stops with an internal error.
    input: the jvp of paddle.std(x) with x of shape [3, 4, 5]
    actual: "RuntimeError: (NotFound) The output DenseTensor DX can not be nullptr"
    expected: the derivative along the tangent
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/nan
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.std(x, ddof=1) with x of shape [2, 0] in float32
    actual: "0.0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float16/value"
    summary: In float16 the gradient over more than 65,504 elements is zero.
    input: the gradient of mindspore.ops.std(x) at 70,000 elements that are 1 and -1 in turn, in float16
    actual: "0"
    expected: "1.43e-05"
