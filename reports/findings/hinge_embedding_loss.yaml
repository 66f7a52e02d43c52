op: hinge_embedding_loss
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: An infinite input gives NaN, since the branch that is not taken is multiplied by 0.
    input: hinge_embedding_loss(x=[inf, inf], target=[1, -1], reduction=none) in float32
    actual: "[inf, nan]"
    expected: "[inf, 0.0]"
