op: silu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/*/nan, grad/*/overflow]
    summary: The gradient is NaN where exp(-x) overflows, in float32 from about x = -89.
    input: the gradient of silu(x=[-100, -1e5]) in float32
    actual: "[nan, nan]"
    expected: "[-3.683e-42, 0.0]"
