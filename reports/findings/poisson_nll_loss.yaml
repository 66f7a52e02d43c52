op: poisson_nll_loss
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", "*/float64/overflow"]
    summary: The losses are cast to float32 and back, so float64 results lose digits and overflow beyond its range.
    input: poisson_nll_loss(x=[[1, 100]], target=[[0, 0]], reduction=none) in float64
    actual: "[[2.7182817459106445, inf]]"
    expected: "[[2.718281828459045, 2.6881171418161356e+43]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float32/nan", "output/float32/value"]
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 19], reduction="sum"
    actual: "1.0, among others"
    expected: "0.0"
