summary: An empty batch kills the process with a division by zero.
versions: [2.10.0]
operators:
  - op: bilinear
    findings: output/float64/crash
    when: empty
    input: bidense in float64 on shapes [0, 4], [0, 5], [2, 4, 5] and [2]
    actual: "SIGFPE"
    expected: "an empty result of shape [0, 2]"
  - op: bilinear
    findings: [output/int32/crash, output/int64/crash, output/complex64/crash, output/complex128/crash]
    when: empty
    input: "mindspore.ops.bidense(x1, x2, weight, bias) with x1 = [] of shape [0, 4] (int32), x2 = [] of shape [0, 5] (int32), weight = [9, 8, 0, 8, -7, 3, ...] of shape [2, 4, 5] (int32), bias = [-9, 9] (int32)"
    actual: "the worker died of SIGFPE"
    expected: "an empty tensor"
