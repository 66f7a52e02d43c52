op: astype
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float8_e5m2/nan, output/float16/nan, output/bfloat16/nan, output/float32/nan, output/float64/nan]
    summary: NaN becomes 448 in float8_e4m3fn.
    needs: float8
    input: "paddle.cast([nan], float8_e4m3fn) in float32"
    actual: "[448]"
    expected: "[nan]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*float*/overflow, output/*float*/nan]
    summary: A cast to float8 saturates, but for values just above the largest number, which overflow.
    needs: float8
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
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    when: "graph"
    summary: "A static program cannot return a float8 result."
    input: "paddle.cast(x, float8_e4m3fn) in a static program"
    actual: "RuntimeError in pd_op.fetch"
    expected: "the result that eager mode gives"
