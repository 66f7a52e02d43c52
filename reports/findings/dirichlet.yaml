op: dirichlet
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float*/law
    summary: With small concentrations the gamma draws underflow and are clamped alike, which puts mass at the centre.
    input: the share of draws of paddle.distribution.Dirichlet([0.001, 0.001, 0.001]) whose first coordinate is within 1e-6 of 1/3
    actual: "0.77 in float32, 0.12 in float64"
    expected: below 1e-8
  - framework: torch
    versions: [2.13.0]
    findings: distribution/float*/law
    summary: With small concentrations the gamma draws underflow and are clamped alike, which puts mass at the centre.
    input: the share of draws of torch.distributions.Dirichlet([0.001, 0.001, 0.001]) whose first coordinate is within 1e-6 of 1/3
    actual: "0.12 in float32 and in float64"
    expected: below 1e-8
