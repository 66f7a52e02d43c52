op: conv_transpose2d
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/bfloat16/nan
    summary: With AVX-512, a bfloat16 NaN spreads to elements that do not depend on it.
    input: the case conv_transpose2d/bfloat16/nan/2x3x4x5+3x2x3x2+2/stride=2+padding=0+output_padding=0+groups=1+dilation=1
    actual: nan in 12 further elements
    expected: numbers there, such as -18.125
