op: bessel_y1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/overflow
    summary: For a subnormal x the term 1 / x overflows, though the result is finite.
    input: torch.special.bessel_y1(x) at x = 2.5e-39 in float32
    actual: "-inf"
    expected: "-2.5464786e+38"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/overflow
    summary: For a subnormal x the term 1 / x overflows, though the result is finite.
    input: mindspore.ops.bessel_y1(x) at x = 2.5e-39 in float32
    actual: "-inf"
    expected: "-2.5464786e+38"
