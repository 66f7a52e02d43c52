op: take_along_axis
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/*/exception, jvp/*/exception]
    summary: Differentiating the gradient raises an internal error.
    input: the second or forward derivative of mindspore.ops.gather_elements(x, -1, index) with shapes [3, 4, 5] and [3, 4, 7]
    actual: "RuntimeError: The pointer[value] is null"
    expected: the derivative
