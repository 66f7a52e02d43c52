op: diagonal
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad*/*/exception
    summary: The gradient of an empty diagonal raises an internal error.
    input: the gradient of mindspore.ops.diagonal(x, 9) with x of shape [2, 3]
    actual: "RuntimeError: Input device address is null"
    expected: zeros
