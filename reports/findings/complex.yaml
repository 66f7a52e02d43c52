op: complex
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/shape
    summary: An operand that is broadcast to an empty result gets a gradient of that shape, not its own.
    input: the gradient by y of mindspore.ops.Complex()(x, y), x of shape [2, 0], y of shape [1]
    actual: shape [2, 0]
    expected: shape [1]
