op: lerp
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.lerp(x, y, x), x of shape [2, 0], y = [-0.6945065], in float32
    actual: "0.37332636"
    expected: "0"
