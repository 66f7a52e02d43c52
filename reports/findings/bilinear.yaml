op: bilinear
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: In PyNative mode, mixed second derivatives are silently zero.
    input: derivative by x2 of the gradient by x1 of bidense([[2]], [[3]], [[[5]]])
    actual: "0"
    expected: "5"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/crash
    summary: An empty batch kills the process.
    input: bidense in float64 on shapes [0, 4], [0, 5], [2, 4, 5] and [2]
    actual: "SIGFPE"
    expected: "an empty result of shape [0, 2]"
