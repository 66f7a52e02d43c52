op: beta
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float32/law
    summary: With small concentrations the gamma draws underflow and are clamped alike, which puts mass at the centre.
    input: the share of draws of paddle.distribution.Beta(1/32, 1/32) in float32 that are exactly 0.5
    actual: "0.0043"
    expected: "0"
