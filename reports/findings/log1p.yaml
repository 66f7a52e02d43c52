op: log1p
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/nan
    summary: A complex number with subnormal parts gives NaN.
    input: torch.log1p(x) at x = 1e-40+1e-40j in complex64
    actual: nan+nanj
    expected: "1e-40+1e-40j"
