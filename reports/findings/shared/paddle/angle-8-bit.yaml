summary: 8-bit integers keep their dtype, while int32 and int64 give float32.
versions: [3.3.1]
operators:
  - op: deg2rad
    findings: [output/uint8/dtype, output/int8/dtype]
    input: "paddle.deg2rad(x) with x = [0] (uint8)"
    actual: "dtype uint8"
    expected: "dtype float32"
  - op: rad2deg
    findings: [output/uint8/dtype, output/int8/dtype]
    input: "paddle.rad2deg(x) with x = [1] (uint8)"
    actual: "dtype uint8"
    expected: "dtype float32"
