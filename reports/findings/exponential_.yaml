op: exponential_
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float64/law
    summary: The parameters are rounded to float32, also for float64.
    input: x.exponential_(1e-100) in float64
    actual: "inf"
    expected: draws with a mean of 1e100
