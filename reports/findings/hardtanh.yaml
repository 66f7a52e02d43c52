op: hardtanh
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: The bounds are rounded to float32, so a float64 result can lie outside them.
    input: hardtanh(x=[3], max_val=2.7) in float64
    actual: "[2.700000047683716]"
    expected: "[2.7]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: The bounds are rounded to float32, so a float64 result can lie outside them.
    input: hardtanh(x=[3], max_val=2.7) in float64
    actual: "[2.700000047683716]"
    expected: "[2.7]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN becomes the lower bound.
    input: hardtanh(x=[nan, nan, nan, nan]) in float32
    actual: "[-1.0, -1.0, -1.0, -1.0]"
    expected: "[nan, nan, nan, nan]"
