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
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/int32/crash, output/int64/crash, output/complex64/crash, output/complex128/crash]
    summary: An empty batch kills the process with a division by zero.
    input: "mindspore.ops.bidense(x1, x2, weight, bias) with x1 = [] of shape [0, 4] (int32), x2 = [] of shape [0, 5] (int32), weight = [9, 8, 0, 8, -7, 3, ...] of shape [2, 4, 5] (int32), bias = [-9, 9] (int32)"
    actual: "the worker died of SIGFPE"
    expected: "an empty tensor"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    summary: Without a bias, narrow integers give int64.
    input: "mindspore.ops.bidense(x1, x2, weight) with x1 = [[1]] (uint8), x2 = [[3]] (uint8), weight = [[[1]]] (uint8)"
    actual: "dtype int64"
    expected: "dtype uint8"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int64/value
    summary: int64 results keep only 53 bits.
    input: "mindspore.ops.bidense(x1, x2, weight) with x1 = [[491706441]] (int64), x2 = [[431050362]] (int64), weight = [[[367026052]]] (int64)"
    actual: "-6787097088704602112"
    expected: "-6787097088704602584"
