summary: With small concentrations the gamma draws underflow and are clamped alike, which puts mass at the centre.
versions: [3.3.1]
operators:
  - op: beta
    findings: distribution/float*/law
    input: the share of draws of paddle.distribution.Beta(1/32, 1/32) in float32 that are exactly 0.5
    actual: "0.0043"
    expected: "0"
  - op: dirichlet
    findings: distribution/float*/law
    input: the share of draws of paddle.distribution.Dirichlet([0.001, 0.001, 0.001]) whose first coordinate is within 1e-6 of 1/3
    actual: "0.77 in float32, 0.12 in float64"
    expected: below 1e-8
  - op: gamma
    findings: "distribution/float32/law"
    when: "far"
    input: "paddle.distribution.Gamma(5.421011e-20, 5.421011e-20).sample(...)"
    actual: "2.17e-19"
    expected: "0, to which nearly every draw rounds"
