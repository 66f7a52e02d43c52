summary: 0-d input gives an unreduced result of shape [1].
versions: [3.3.1]
operators:
  - op: hinge_embedding_loss
    findings: output/*/shape
    input: hinge_embedding_loss(x=2, target=1, reduction=none) in float32
    actual: "[2.0]"
    expected: "2.0"
  - op: margin_ranking_loss
    findings: output/*/shape
    input: margin_ranking_loss(x=1, y=3, target=1, margin=0.5, reduction=none) in float32
    actual: "[2.5]"
    expected: "2.5"
