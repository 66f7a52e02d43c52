op: sigmoid
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["output/complex*/nan", "grad/complex*/nan"]
    summary: For complex input the result is NaN where exp(-x) overflows.
    input: sigmoid(x=[-200+1j] * 8) in complex64
    actual: "[nan+nanj] * 8"
    expected: "[0.0+0.0j] * 8"
