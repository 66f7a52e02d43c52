op: complex
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/shape
    summary: An operand that is broadcast to an empty result gets a gradient of that shape, not its own.
    input: the gradient by y of mindspore.ops.Complex()(x, y), x of shape [2, 0], y of shape [1]
    actual: shape [2, 0]
    expected: shape [1]
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: Shapes that broadcast end in an internal error.
    input: mindspore.ops.Complex()([1], [1, 2])
    actual: "RuntimeError: Framework Unexpected Exception Raised"
    expected: "[1+1j, 1+2j]"
