op: deg2rad
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value, jvp/float64/value]
    summary: Pi is rounded to float32, though the tensor is float64.
    input: mindspore.ops.deg2rad([180]) in float64
    actual: "3.1415927410125732"
    expected: "3.141592653589793"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/overflow
    summary: It multiplies before it divides, and overflows though the result fits.
    input: mindspore.ops.deg2rad([3e38]) in float32
    actual: "inf"
    expected: "5.235988e+36"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/uint8/dtype, output/int8/dtype]
    summary: "8-bit integers keep their dtype, while int32 and int64 give float32."
    input: "paddle.deg2rad(x) with x = [0] (uint8)"
    actual: "dtype uint8"
    expected: "dtype float32"
