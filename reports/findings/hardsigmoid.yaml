op: hardsigmoid
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["grad/float64/value", "jvp/float64/value"]
    summary: The slope 1 / 6 of the derivative is a float32 constant, also for float64.
    input: the gradient of hardsigmoid(x=[0]) in float64
    actual: "[0.1666666716337204]"
    expected: "[0.16666666666666666]"
