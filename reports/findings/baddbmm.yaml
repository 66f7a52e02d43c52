op: baddbmm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: alpha and beta are rounded to float32.
    input: paddle.baddbmm([[[1]]], [[[0]]], [[[0]]], beta=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: alpha and beta are rounded to float32.
    input: the gradient by input with beta=-0.3, in float64
    actual: "0.44382829020341263"
    expected: "0.4438282725672616"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/nan"
    summary: With beta = 0 the input is not ignored, though the docstring says that it is.
    input: mindspore.ops.baddbmm([[[nan]]], [[[1]]], [[[1]]], beta=0)
    actual: "nan"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/value"
    summary: A product over an empty axis is uninitialised memory, not zero.
    input: baddbmm/float32/ordinary/3x4+2x3x0+2x0x4/alpha=-2
    actual: "-1.7891057"
    expected: "0.47168964"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    summary: An empty inner axis is refused.
    input: paddle.baddbmm on shapes [2, 3, 4], [2, 3, 0] and [2, 0, 4]
    actual: "RuntimeError: The Input variable 'x' has not been initialized"
    expected: beta times the input
