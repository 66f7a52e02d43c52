op: celu
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/float64/value
    summary: The backward pass takes 1 / alpha in float32, so a float64 gradient is good to about seven digits only.
    input: the gradient of celu(x=[-1], alpha=0.3) in float64
    actual: "[0.0356739966548857]"
    expected: "[0.035673993347252395]"
