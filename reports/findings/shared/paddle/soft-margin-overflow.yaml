summary: exp(-target x) overflows, so a large loss is inf and its derivatives are NaN.
versions: [3.3.1]
operators:
  - op: soft_margin_loss
    findings: ["output/*/overflow", "grad*/*/nan", "jvp/*/nan"]
    input: soft_margin_loss(x=[-100], target=[1]) in float32
    actual: "inf"
    expected: "100.0"
  - op: soft_margin_loss
    findings: grad2/*/value
    detail: Where the square of exp(-target x) overflows, the second derivative is 1 in place of 0.
    input: the second derivative of soft_margin_loss(x=[-60], target=[1], reduction=none) in float32
    actual: "[1.0]"
    expected: "[-0.0]"
