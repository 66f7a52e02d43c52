summary: Maximum and Minimum refuse to broadcast to an empty result.
versions: [2.10.0]
operators:
  - op: logaddexp
    findings: output/float*/exception
    when: empty
    detail: An empty operand is refused.
    input: mindspore.ops.logaddexp(x, y) for shapes (2, 0) and (1,) in float32
    actual: "RuntimeError: For 'Maximum', the dimension of output must not be 0"
    expected: an empty tensor of shape (2, 0)
  - op: logaddexp2
    findings: output/float*/exception
    when: empty
    detail: An empty operand is refused.
    input: mindspore.ops.logaddexp2(x, y) for shapes (2, 0) and (1,) in float32
    actual: "RuntimeError: For 'Maximum', the dimension of output must not be 0"
    expected: an empty tensor of shape (2, 0)
  - op: maximum
    findings: output/*/exception
    when: empty
    input: mindspore.ops.maximum(x, [1]), x of shape [2, 0]
    actual: "RuntimeError: For 'Maximum', the dimension of output must not be 0"
    expected: an empty tensor of shape [2, 0]
  - op: minimum
    findings: output/*/exception
    when: empty
    input: mindspore.ops.minimum(x, [1]), x of shape [2, 0]
    actual: "RuntimeError: For 'Minimum', the dimension of output must not be 0"
    expected: an empty tensor of shape [2, 0]
