op: softshrink
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: With lambd=0 the function is the identity, yet its gradient at 0 is 0.
    input: the gradient of softshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*float*/nan"
    when: "compile"
    summary: "Under inductor NaN gives 0."
    input: "torch.compile(torch.nn.functional.softshrink) on 32 NaNs in float32"
    actual: "0.0"
    expected: "nan"
