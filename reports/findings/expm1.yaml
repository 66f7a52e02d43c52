op: expm1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/nan
    summary: A real part of -inf gives NaN where the imaginary part is not finite; the Array API requires -1.
    input: torch.expm1(x) at x = -inf+infj in complex64
    actual: nan+nanj
    expected: "-1+0j"
