op: ihfft
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*float*/value, output/int*/value]
    summary: Every second identical call returns the conjugate.
    input: mindspore.ops.ihfft([1, 2, 3, 4])[1], twice
    actual: "-0.5-0.5j, then -0.5+0.5j"
    expected: "-0.5-0.5j both times"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float*/value"
    summary: The gradient can be that of the conjugate result.
    input: the gradient of mindspore.ops.ihfft([1, 2, 3, 4]) with the cotangent [0, 1j, 0]
    actual: "[0, -0.25, 0, 0.25]"
    expected: "[0, 0.25, 0, -0.25]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/bfloat16/dtype
    summary: The gradient by a bfloat16 tensor is complex.
    input: "the gradient by x of mindspore.ops.ihfft(x) with x = [1.0] (bfloat16)"
    actual: "dtype complex64"
    expected: "dtype bfloat16"
