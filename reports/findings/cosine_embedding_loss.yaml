op: cosine_embedding_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: Under decomposition, NaN becomes the largest float32 where the label is -1.
    input: cosine_embedding_loss(x=[[nan, 4]], y=[[1, 0]], target=[-1]) in float32, in mode prim
    actual: "3.4028235e+38"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: float64 input is computed in float32.
    input: cosine_embedding_loss(x=[[3, 4]], y=[[1, 0]], target=[1]) in float64
    actual: "0.4000000059604645"
    expected: "0.4"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: The second derivative is wrong.
    input: the second derivative of cosine_embedding_loss(x=[[3, 4]], y=[[1, 0]], target=[1]) in float32, along ones
    actual: "[[-0.176, -0.176]] and [[0.40000004, 0.40000004]]"
    expected: "[[0.13952, -0.09664]] and [[0.8, 1.424]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: Where the label is -1, a NaN gives a loss of 0.
    input: cosine_embedding_loss(x=[[nan, 4]], y=[[1, 0]], target=[-1]) in float32
    actual: "0.0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float32/nan", "output/float32/value"]
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
