op: logcumsumexp
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [grad/*float*/value, grad2/float*/value]
    summary: Derivatives go through log(cotangent) - result, so they lose the digits of the cotangent as |x| grows.
    input: the gradient of 0.5 * torch.logcumsumexp(x, 0) at [1e8] in float32
    actual: "[1.0]"
    expected: "[0.5]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/value, grad2/float*/value, jvp/float64/value, jvp/float32/value]
    summary: Derivatives go through log(cotangent) - result, so they lose the digits of the cotangent as |x| grows.
    input: the gradient of 0.5 * mindspore.ops.logcumsumexp(x, 0) at [1e8] in float32
    actual: "[1.0]"
    expected: "[0.5]"
  - framework: torch
    versions: [2.13.0]
    findings: jvp/float*/value
    summary: The forward derivative underflows to zero well before the largest element.
    input: the jvp of torch.logcumsumexp(x, 0) at [-400, 400] along [1, 1] in float64
    actual: "[0.0, 0.9999999999999001]"
    expected: "[1, 1]"
    link: https://github.com/pytorch/pytorch/issues/196705
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/nan
    summary: The gradient is NaN where an element lies far below an earlier one.
    input: the gradient of the sum of mindspore.ops.logcumsumexp(x, 0) at [20, -20] in float16
    actual: "[nan, 0]"
    expected: "[2, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: Two -inf in a row give NaN, and the scan goes on past a NaN with wrong numbers.
    input: mindspore.ops.logcumsumexp([-inf, -inf, 2], 0), and of [1, nan, 2], in float32
    actual: "[-inf, nan, 2.6931472] and [1, nan, 2.6931472]"
    expected: "[-inf, -inf, 2] and [1, nan, nan]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/overflow
    summary: "-inf becomes the lowest finite number."
    input: paddle.logcumsumexp([-inf, -inf], 0) in float32
    actual: "[-3.4028235e+38, -3.4028235e+38]"
    expected: "[-inf, -inf]"
