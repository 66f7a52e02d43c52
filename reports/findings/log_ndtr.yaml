op: log_ndtr
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [grad/float*/value, grad/float*/overflow, grad2/float*/value, jvp/float*/value]
    summary: The derivative is exp(-result - x^2 / 2), whose exponent cancels for negative x.
    input: gradient of torch.special.log_ndtr(x) at x = -100000.0 in float32
    actual: "0.3989423"
    expected: "100000.0"
