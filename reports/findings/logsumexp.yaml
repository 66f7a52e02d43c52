op: logsumexp
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: A slice whose largest element is infinite gives NaN.
    input: paddle.logsumexp([[-inf, -inf], [inf, 1]], 1) in float32
    actual: "[nan, nan]"
    expected: "[-inf, inf]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A slice whose largest element is infinite gives NaN.
    input: mindspore.ops.logsumexp([[-inf, -inf], [inf, 1]], 1) in float32
    actual: "[nan, nan]"
    expected: "[-inf, inf]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/overflow
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.logsumexp(x, -1) with x of shape [2, 0] in float64
    actual: "[-744.4400719213812, -inf]"
    expected: "[-inf, -inf]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: The second derivative is wrong.
    input: the first row of the Hessian of mindspore.ops.logsumexp(x, -1) at [0, 1] in float32
    actual: "[0.26894107, -0.26894107]"
    expected: "[0.19661193, -0.19661193]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/exception
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.logsumexp(x, 0) with x of shape [2, 0]
    actual: "RuntimeError: For 'Tile', fast stride can not be equal to 0"
    expected: an empty tensor
