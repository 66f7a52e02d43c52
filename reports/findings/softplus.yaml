op: softplus
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: float64 input is computed in float32.
    input: softplus(x=[0, -7]) in float64
    actual: "[0.6931471824645996, 0.0009114648564718664]"
    expected: "[0.6931471805599453, 0.0009114664537742447]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN becomes inf.
    input: softplus(x=[nan]) in float32
    actual: "[inf]"
    expected: "[nan]"
