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
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/float32/value"
    when: "dtype"
    summary: "With dtype=float64, the forward derivative has only the precision of float32."
    input: "the case mean/float32/large/dtype.3x4x5/axis=-1+keepdims=false+dtype=float64"
    actual: "-0.07856486737728119"
    expected: "-0.07856485843658448"
