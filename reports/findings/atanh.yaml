op: atanh
defects:
  - framework: torch
    versions: [2.13.0]
    findings: "output/*float*/zero-sign"
    when: "compile"
    summary: "Inductor's vector loop loses the sign of -0."
    input: "torch.compile(torch.atanh) on 32 copies of -0.0 in float32"
    actual: "0.0"
    expected: "-0.0"
