op: any
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/int*/value, output/*float*/value, output/complex*/value]
    summary: Along an axis, input that is not bool gives wrong answers.
    input: mindspore.ops.any([[1, 0], [0, 0]], 1) in float32
    actual: "[False, True]"
    expected: "[True, False]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/dtype
    when: prim
    summary: The decomposition returns the dtype of the input.
    input: paddle.any([1, 0]) in float32, in prim mode
    actual: "1.0 in float32"
    expected: "True"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/uint8/dtype
    summary: For uint8 the result is uint8, not bool.
    input: "mindspore.ops.any(x, 0) with x = [1] (uint8)"
    actual: "dtype uint8"
    expected: "dtype bool"
