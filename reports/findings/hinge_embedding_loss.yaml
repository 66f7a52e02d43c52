op: hinge_embedding_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: Where the label is -1, a NaN gives a loss of 0.
    input: hinge_embedding_loss(x=[nan], target=[-1]) in float32
    actual: "0.0"
    expected: "nan"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/shape
    summary: 0-d input gives an unreduced result of shape [1].
    input: hinge_embedding_loss(x=2, target=1, reduction=none) in float32
    actual: "[2.0]"
    expected: "2.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: An infinite input gives NaN, since the branch that is not taken is multiplied by 0.
    input: hinge_embedding_loss(x=[inf, inf], target=[1, -1], reduction=none) in float32
    actual: "[inf, nan]"
    expected: "[inf, 0.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float16/value"
    summary: In float16 the gradient of a mean over more than 65,504 elements is zero.
    input: the gradient of mindspore.ops.hinge_embedding_loss(x, ones) at 65,603 zeros in float16
    actual: "0"
    expected: "1.524e-05"
