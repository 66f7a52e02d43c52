op: i1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float32/value
    summary: The second derivative cancels near zero.
    input: second derivative of torch.special.i1(x) at x = 0.0001 in float32
    actual: "0.0"
    expected: "3.7499998e-05"
