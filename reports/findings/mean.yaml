op: mean
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype, output/int64/dtype]
    summary: The mean of integers has their dtype, and so loses its fraction.
    input: "mindspore.ops.mean(x, None, True) with x = 7 (uint8)"
    actual: "dtype uint8"
    expected: "dtype float32"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/bool/dtype, output/int32/dtype, output/int64/dtype]
    summary: The mean of integers has their dtype, and so loses its fraction.
    input: "paddle.mean(x, axis=None, keepdim=False) with x = -1 (int32)"
    actual: "dtype int32"
    expected: "dtype float32"
