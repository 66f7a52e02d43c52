op: softplus
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN becomes inf.
    input: softplus(x=[nan]) in float32
    actual: "[inf]"
    expected: "[nan]"
