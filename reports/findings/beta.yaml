op: beta
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float*/law
    summary: With small concentrations the gamma draws underflow and are clamped alike, which puts mass at the centre.
    input: the share of draws of paddle.distribution.Beta(1/32, 1/32) in float32 that are exactly 0.5
    actual: "0.0043"
    expected: "0"
  - framework: torch
    versions: [2.13.0]
    findings: distribution/float*/law
    summary: With tiny concentrations the gamma draws underflow and are clamped alike, so draws lie at the centre, or just above the least normal number in place of 0.
    input: the share of draws of torch.distributions.Beta(1e-6, 1e-6) in float64 that are exactly 0.5
    actual: "0.999"
    expected: "0"
