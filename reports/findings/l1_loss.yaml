op: l1_loss
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", "output/float64/overflow"]
    summary: The losses are cast to float32 and back, so float64 results lose digits and overflow beyond its range.
    input: l1_loss(x=[0.1, 1e100], target=[0, 0], reduction=none) in float64
    actual: "[0.10000000149011612, inf]"
    expected: "[0.1, 1e+100]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float32/nan", "output/float32/value"]
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
