op: sgd
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["output/*float16/value", "output/*float16/nan", "output/*float16/overflow"]
    summary: On the CPU the fused kernel leaves half-precision parameters as they were, but for the last few elements.
    input: a step of torch.optim.SGD(lr=0.5, fused=True) on 35 ones in bfloat16 or float16, with a gradient of ones
    actual: 32 ones, and then 0.5 three times
    expected: 0.5 throughout
