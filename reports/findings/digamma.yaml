op: digamma
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/value
    summary: The float32 gradient is wrong below about x = -7.
    input: gradient of paddle.digamma(x) at x = -9.5 in float32
    actual: "2.85429e+12"
    expected: "9.769688"
