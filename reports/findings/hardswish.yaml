op: hardswish
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/overflow
    summary: Above a sixth of the dtype's largest number the result overflows, although it equals x.
    input: hardswish(x=[1e38]) in float32
    actual: "[inf]"
    expected: "[1e+38]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: Above a sixth of the dtype's largest number the result overflows, although it equals x.
    input: hardswish(x=[1e38]) in float32
    actual: "[inf]"
    expected: "[1e+38]"
