op: add
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int64/value
    summary: The operator passes a Python integer through a float64.
    input: "[0] + 9007199254740993 in int64"
    actual: "9007199254740992"
    expected: "9007199254740993"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/zero-sign
    summary: With alpha, a y of -0 counts as +0.
    input: paddle.add([-0.0], [-0.0], alpha=2) in float32
    actual: "0.0"
    expected: "-0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/value, grad/float64/value, grad/complex*/value]
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.add(x, y), x of shape [2, 0], y = [-5.186906], in float32
    actual: "1.2900032e+30"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, output/complex128/value]
    summary: A Python float is rounded to float32, though the tensor is float64.
    input: mindspore.ops.add([0], 0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
