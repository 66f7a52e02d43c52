op: erfcx
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float32/value
    summary: The second derivative cancels as x grows.
    input: second derivative of torch.special.erfcx(x) at x = 50.0 in float32
    actual: "-3.2465905e-06"
    expected: "9.0162175e-06"
