summary: The Hermitian transforms toggle a conjugation with each call.
versions: [2.10.0]
operators:
  - op: hfft
    findings: "*/complex*/value"
    detail: Every second identical call transforms the conjugate of its input.
    input: mindspore.ops.hfft([0, 1j, 0]), twice
    actual: "[0, 2, 0, -2], then [0, -2, 0, 2]"
    expected: "[0, 2, 0, -2] both times"
  - op: ihfft
    findings: [output/*float*/value, output/int*/value]
    detail: Every second identical call returns the conjugate.
    input: mindspore.ops.ihfft([1, 2, 3, 4])[1], twice
    actual: "-0.5-0.5j, then -0.5+0.5j"
    expected: "-0.5-0.5j both times"
  - op: ihfft
    findings: "grad/float*/value"
    detail: The gradient can be that of the conjugate result.
    input: the gradient of mindspore.ops.ihfft([1, 2, 3, 4]) with the cotangent [0, 1j, 0]
    actual: "[0, -0.25, 0, 0.25]"
    expected: "[0, 0.25, 0, -0.25]"
