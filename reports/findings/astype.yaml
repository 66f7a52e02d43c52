op: astype
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*float*/value
    summary: Some numbers far too small for float16, around 1e-25, become subnormal numbers instead of 0.
    input: paddle.cast([1e-25], float16) from float32
    actual: "1.85e-06"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/complex64/value, output/complex128/value]
    summary: Only the real part is tested, so a purely imaginary number counts as zero.
    input: "mindspore.ops.cast(x, bool) with x = 0.0-2.0j (complex64, element [0] of shape [1])"
    actual: "False"
    expected: "True"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/complex64/value, output/complex128/value]
    summary: A complex number far below the range of float16 is converted to a number of about 1e-4, not to zero.
    input: "paddle.cast(x, float16) with x = -6e-24+9e-25j (complex64, element [0] of shape [1])"
    actual: "-0.0001107"
    expected: "-0.0"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float8_e5m2/nan, output/float16/nan, output/bfloat16/nan, output/float32/nan, output/float64/nan]
    summary: NaN becomes 448 in float8_e4m3fn.
    input: "paddle.cast([nan], float8_e4m3fn) in float32"
    actual: "[448]"
    expected: "[nan]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*float*/overflow, output/*float*/nan]
    summary: A cast to float8 saturates, but for values just above the largest number, which overflow.
    input: "paddle.cast([62000, 70000], float8_e5m2) in float32"
    actual: "[inf, 57344]"
    expected: "[inf, inf], or [57344, 57344]"
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: float64 is rounded twice on its way to float8, so a value just above a tie may round down.
    input: "x.to(float8_e4m3fn) with x = 1.0625000000000002 (float64, element [0] of shape [1])"
    actual: "1.0"
    expected: "1.125"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/value
    summary: float64 is rounded twice on its way to float8, so a value just above a tie may round down.
    input: "paddle.cast(x, float8_e4m3fn) with x = 1.0625000000000002 (float64, element [0] of shape [1])"
    actual: "1.0"
    expected: "1.125"
