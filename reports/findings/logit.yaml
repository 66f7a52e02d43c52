op: logit
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/value
    summary: A subnormal x is taken as the least normal number, though no eps is given.
    input: paddle.logit(x) at x = 1e-42 in float32, the first of 67 copies
    actual: "-87.33655"
    expected: "-96.708046"
