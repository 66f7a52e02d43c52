op: linspace
defects:
  - framework: torch
    versions: [2.13.0]
    findings: "output/float16/property"
    summary: With more than 65,504 steps in float16, the step is zero, so each half of the result is one end.
    input: torch.linspace(-1, 2.5, 65603, dtype=torch.float16)[16400]
    actual: "-1.0"
    expected: "-0.125"
