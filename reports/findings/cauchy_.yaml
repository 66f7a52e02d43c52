op: cauchy_
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float64/law
    summary: The parameters are rounded to float32, also for float64.
    input: x.cauchy_(loc=1e300, scale=1.0) in float64
    actual: "inf"
    expected: "1e300"
