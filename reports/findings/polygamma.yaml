op: polygamma
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: For n = 1 the float64 result is good to about nine digits only.
    input: torch.polygamma(1, [0.75]) in float64
    actual: "2.541879648764158"
    expected: "2.5418796476716063"
