op: take
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/*/exception, jvp/*/exception]
    summary: Differentiating the gradient raises an internal error.
    input: the second or forward derivative of x.take(index) with shapes [3, 4, 5] and [2, 4]
    actual: "RuntimeError: The pointer[value] is null"
    expected: the derivative
