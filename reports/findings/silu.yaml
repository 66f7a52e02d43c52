op: silu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/nan
    summary: The gradient is NaN where exp(-x) overflows.
    input: the gradient of silu(x=[-200]) in float32
    actual: "[nan]"
    expected: "[-0.0]"
