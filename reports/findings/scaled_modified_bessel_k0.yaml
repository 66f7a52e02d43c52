op: scaled_modified_bessel_k0
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/overflow
    summary: The least subnormal number gives infinity, since half of it is zero.
    input: torch.special.scaled_modified_bessel_k0(x) at x = 5e-324 in float64
    actual: "inf"
    expected: "744.5560034370396"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/overflow
    summary: The least subnormal number gives infinity, since half of it is zero.
    input: mindspore.ops.bessel_k0e(x) at x = 5e-324 in float64
    actual: "inf"
    expected: "744.5560034370396"
