op: gamma
defects:
  - framework: torch
    versions: [2.13.0]
    findings: distribution/float32/law
    summary: A draw that underflows is raised to the least normal number before it is divided by the rate.
    input: torch.distributions.Gamma(1e-20, 1e-20).sample() in float32
    actual: "1.1755e-18"
    expected: "0, or the least normal number"
