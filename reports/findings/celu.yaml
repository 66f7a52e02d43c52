op: celu
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/float64/value
    summary: The backward pass takes 1 / alpha in float32, so a float64 gradient is good to about seven digits only.
    input: the gradient of celu(x=[-1], alpha=0.3) in float64
    actual: "[0.0356739966548857]"
    expected: "[0.035673993347252395]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad*/*/nan
    summary: The derivatives are NaN where exp(x / alpha) overflows, although that branch is not taken.
    input: the gradient of celu(x=[100]) in float32
    actual: "[nan]"
    expected: "[1.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: alpha is rounded to float32, so a float64 result is good to about seven digits only.
    input: celu(x=[-50], alpha=0.3) in float64
    actual: "[-0.30000001192092896]"
    expected: "[-0.3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", "output/float64/overflow"]
    summary: float64 input is computed in float32, and overflows beyond its range.
    input: celu(x=[-1, 1e100]) in float64
    actual: "[-0.6321205496788025, inf]"
    expected: "[-0.6321205588285577, 1e+100]"
