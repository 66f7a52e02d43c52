summary: Infinity gives NaN.
versions: [2.13.0]
operators:
  - op: i0
    findings: output/*/nan
    input: torch.special.i0(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - op: i1
    findings: output/*/nan
    input: torch.special.i1(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
