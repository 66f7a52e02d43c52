op: soft_margin_loss
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["output/*/overflow", "grad*/*/nan", "jvp/*/nan"]
    summary: exp(-target x) overflows, so a large loss is inf and its derivatives are NaN.
    input: soft_margin_loss(x=[-100], target=[1]) in float32
    actual: "inf"
    expected: "100.0"
