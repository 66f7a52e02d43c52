summary: For complex input exp(-x) overflows when the real part is far below 0.
versions: [3.3.1]
operators:
  - op: logsigmoid
    findings: ["output/complex64/overflow", "grad/complex64/nan"]
    input: logsigmoid(x=[-100+1j]) in complex64
    actual: "[-inf+0.7853982j]"
    expected: "[-100.0+1.0j]"
  - op: sigmoid
    findings: ["output/complex*/nan", "grad/complex*/nan"]
    detail: For complex input the result is NaN where exp(-x) overflows.
    input: sigmoid(x=[-200+1j] * 8) in complex64
    actual: "[nan+nanj] * 8"
    expected: "[0.0+0.0j] * 8"
