summary: relu turns NaN into 0.
versions: [3.3.1]
operators:
  - op: hinge_embedding_loss
    findings: output/*/nan
    detail: Where the label is -1, a NaN gives a loss of 0.
    input: hinge_embedding_loss(x=[nan], target=[-1]) in float32
    actual: "0.0"
    expected: "nan"
  - op: margin_ranking_loss
    findings: output/*/nan
    detail: A NaN gives a loss of 0.
    input: margin_ranking_loss(x=[nan], y=[0], target=[1]) in float32
    actual: "0.0"
    expected: "nan"
  - op: relu
    findings: output/*/nan
    input: relu(x=[nan, nan, nan, nan]) in float32
    actual: "[0.0, 0.0, 0.0, 0.0]"
    expected: "[nan, nan, nan, nan]"
