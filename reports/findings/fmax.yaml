op: fmax
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/value, output/int64/value]
    summary: Integers pass through a float.
    input: paddle.fmax([16777217], [0]) in int32
    actual: "16777216"
    expected: "16777217"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/*float64*/value, jvp/float64/value]
    summary: The gradient of float64 input is computed in float32.
    input: the gradient by x of mindspore.ops.fmax([2], [1]) in float64, with cotangent 0.1
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/exception
    summary: The gradient of an empty result raises.
    input: the gradient of mindspore.ops.fmax(x, [1]), x of shape [2, 0]
    actual: "RuntimeError: The inner_size is zero."
    expected: an empty tensor, and [0]
