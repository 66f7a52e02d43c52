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
  - framework: torch
    versions: [2.13.0]
    findings: ["grad/float16/value", "grad/bfloat16/value"]
    summary: In half precision, the gradient by an input is summed over the outputs in the input's own dtype.
    input: the gradient by x1 of bilinear([[1]], [[1]], ones of shape [4096, 1, 1]).sum() in bfloat16
    actual: "256"
    expected: "4096"
