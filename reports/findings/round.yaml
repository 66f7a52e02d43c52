op: round
defects:
  - framework: jax
    versions: [0.10.2]
    findings: [output/float32/value, output/float64/value]
    summary: With decimals, the result can be a neighbour of the nearest number.
    input: jax.numpy.round(x, decimals=2) at x = 1.0718439 in float32
    actual: "1.0699999"
    expected: "1.07"
  - framework: torch
    versions: [2.13.0]
    findings: ["output/float32/value", "output/float64/value"]
    when: "compile"
    summary: "With decimals, inductor's result can be a neighbour of the nearest number."
    input: "torch.round(-0.8195037553379804, decimals=2) in float64 under torch.compile"
    actual: "-0.8200000000000001"
    expected: "-0.82"
