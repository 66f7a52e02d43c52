op: margin_ranking_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: A NaN gives a loss of 0.
    input: margin_ranking_loss(x=[nan], y=[0], target=[1]) in float32
    actual: "0.0"
    expected: "nan"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/shape
    summary: 0-d input gives an unreduced result of shape [1].
    input: margin_ranking_loss(x=1, y=3, target=1, margin=0.5, reduction=none) in float32
    actual: "[2.5]"
    expected: "2.5"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", "output/float64/overflow"]
    summary: The losses are cast to float32 and back, so float64 results lose digits and overflow beyond its range.
    input: margin_ranking_loss(x=[0.1, 1e100], y=[0, 0], target=[-1, -1], reduction=none) in float64
    actual: "[0.10000000149011612, inf]"
    expected: "[0.1, 1e+100]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A NaN gives a loss of 0.
    input: margin_ranking_loss(x=[nan], y=[0], target=[1]) in float32
    actual: "0.0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float32/nan", "output/float32/value"]
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
