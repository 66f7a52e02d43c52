op: scaled_modified_bessel_k1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/nan
    summary: The least subnormal number gives NaN.
    input: torch.special.scaled_modified_bessel_k1(x) at x = 5e-324 in float64
    actual: "nan"
    expected: "inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: The least subnormal number gives NaN.
    input: mindspore.ops.bessel_k1e(x) at x = 5e-324 in float64
    actual: "nan"
    expected: "inf"
