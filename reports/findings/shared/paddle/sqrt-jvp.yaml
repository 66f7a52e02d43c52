summary: The gradient of a square root cannot be differentiated by its cotangent alone, so the forward derivative raises.
versions: [3.3.1]
operators:
  - op: hypot
    findings: jvp/float*/exception
    detail: The gradient cannot be differentiated by its cotangent alone, so the JVP raises an error.
    input: JVP of paddle.hypot(x, y) at x = -8, y = -6 in float32
    actual: "RuntimeError: (NotFound) The output DenseTensor DX can not be nullptr"
    expected: a result
  - op: std
    findings: jvp/float*/exception
    detail: The forward derivative stops with an internal error.
    input: the jvp of paddle.std(x) with x of shape [3, 4, 5]
    actual: "RuntimeError: (NotFound) The output DenseTensor DX can not be nullptr"
    expected: the derivative along the tangent
  - op: var
    findings: jvp/float*/exception
    detail: The forward derivative stops with an internal error.
    input: the jvp of paddle.var(x) with x of shape [3, 4, 5]
    actual: "RuntimeError: (NotFound) The output DenseTensor DX can not be nullptr"
    expected: the derivative along the tangent
