op: rad2deg
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value, jvp/float64/value]
    summary: Pi is rounded to float32, though the tensor is float64.
    input: mindspore.ops.rad2deg([1]) in float64
    actual: "57.29577791868205"
    expected: "57.29577951308232"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/overflow
    summary: It multiplies before it divides, and overflows though the result fits.
    input: mindspore.ops.rad2deg([4e36]) in float32
    actual: "inf"
    expected: "2.291831e+38"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/uint8/dtype, output/int8/dtype]
    summary: "8-bit integers keep their dtype, while int32 and int64 give float32."
    input: "paddle.rad2deg(x) with x = [1] (uint8)"
    actual: "dtype uint8"
    expected: "dtype float32"
