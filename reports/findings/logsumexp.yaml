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
    summary: For a tensor of several axes the second derivative is wrong.
    input: an element of a Hessian-vector product of mindspore.ops.logsumexp(x, -1) with x of shape [3, 4, 5] in float32
    actual: "-0.06703336"
    expected: "-0.0047450047"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/exception
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.logsumexp(x, 0) with x of shape [2, 0]
    actual: "RuntimeError: For 'Tile', fast stride can not be equal to 0"
    expected: an empty tensor
