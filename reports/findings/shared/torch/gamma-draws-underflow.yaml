summary: Gamma draws that underflow are raised to the least normal number.
versions: [2.13.0]
operators:
  - op: beta
    findings: distribution/float*/law
    detail: With tiny concentrations the gamma draws underflow and are clamped alike, so draws lie at the centre, or just above the least normal number in place of 0.
    input: the share of draws of torch.distributions.Beta(1e-6, 1e-6) in float64 that are exactly 0.5
    actual: "0.999"
    expected: "0"
  - op: dirichlet
    findings: distribution/float*/law
    detail: With small concentrations the gamma draws underflow and are clamped alike, which puts mass at the centre.
    input: the share of draws of torch.distributions.Dirichlet([0.001, 0.001, 0.001]) whose first coordinate is within 1e-6 of 1/3
    actual: "0.12 in float32 and in float64"
    expected: below 1e-8
  - op: gamma
    findings: distribution/float32/law
    detail: A draw that underflows is raised to the least normal number before it is divided by the rate.
    input: torch.distributions.Gamma(1e-20, 1e-20).sample() in float32
    actual: "1.1755e-18"
    expected: "0, or the least normal number"
