op: prod
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: "With an axis, the second derivative is wrong: it treats the product as a constant."
    input: the last row of the Hessian of mindspore.ops.prod(x, -1) at [2, 3, 4] in float32
    actual: "[0, 0, -1.5]"
    expected: "[3, 2, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: jvp/float64/value
    summary: The float64 forward derivative has the accuracy of float32.
    input: the jvp of mindspore.ops.prod(x, 0) at [0.1, 3] along [1, 1] in float64
    actual: "3.0999999046325684"
    expected: "3.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/value
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.prod(x, -1) with x of shape [2, 0] in float32
    actual: "[1.0, inf]"
    expected: "[1, 1]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/nan
    summary: The gradient divides by each factor, so it is NaN at a zero.
    input: the gradient of paddle.prod(x) at [3, 0, 5] in float64
    actual: "[0, nan, 0]"
    expected: "[0, 15, 0]"
    link: https://github.com/PaddlePaddle/Paddle/pull/64127
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: The complex gradient is not conjugated.
    input: the gradient of paddle.prod(x) at [1j, 2+1j] in complex64
    actual: "[2+1j, 1j]"
    expected: "[2-1j, -1j]"
