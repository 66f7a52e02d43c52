op: corrcoef
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float16/value
    summary: In float16 a sum of squares over 50,000 observations overflows, so the diagonal is NaN.
    input: "torch.corrcoef(x) with x of shape [3, 50257], uniform between -3 and 3, in float16"
    actual: "nan on the diagonal"
    expected: "1 on the diagonal"
