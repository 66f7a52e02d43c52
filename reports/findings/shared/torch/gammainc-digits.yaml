summary: For a above 20 and x near a, the float64 result is good to about nine digits only.
versions: [2.13.0]
operators:
  - op: gammainc
    findings: output/float64/value
    input: torch.special.gammainc(a, x) at a = 33.0, x = 37.5 in float64
    actual: "0.7903879753624202"
    expected: "0.7903879755977784"
  - op: gammaincc
    findings: output/float64/value
    input: torch.special.gammaincc(a, x) at a = 33.0, x = 37.5 in float64
    actual: "0.20961202463757972"
    expected: "0.20961202440222154"
