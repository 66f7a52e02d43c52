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
  - framework: torch
    versions: [2.13.0]
    findings: [output/*/nan, output/*/overflow]
    summary: With AVX-512, infinity gives NaN, and above half the dtype's largest number the result overflows.
    input: torch.nn.functional.gelu of 16 copies of inf, and of 2e38, in float32
    actual: nan and inf
    expected: inf and 2e+38
