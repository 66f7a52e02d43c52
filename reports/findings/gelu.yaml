op: gelu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: Above half the dtype's largest number the result overflows, although it equals x.
    input: gelu(x=[2e38]) in float32
    actual: "[inf]"
    expected: "[2e+38]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/overflow
    summary: Above half the dtype's largest number the result overflows, although it equals x.
    input: gelu(x=[2e38]) in float32
    actual: "[inf]"
    expected: "[2e+38]"
