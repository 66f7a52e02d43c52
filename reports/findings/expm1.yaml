op: expm1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/nan
    summary: A real part of -inf gives NaN where the imaginary part is not finite; the Array API requires -1.
    input: torch.expm1(x) at x = -inf+infj in complex64
    actual: nan+nanj
    expected: "-1+0j"
  - framework: torch
    versions: [2.13.0]
    findings: ["output/*float*/value", "output/*float*/zero-sign"]
    when: "compile"
    summary: "Inductor's vector loop computes exp(x) - 1, so a small x gives 0."
    input: "torch.compile(torch.expm1) on 32 copies of 1e-10 in float32"
    actual: "0.0"
    expected: "1e-10"
