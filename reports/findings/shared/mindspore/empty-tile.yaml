summary: The gradient of a reduction raises for an empty tensor, in Tile.
versions: [2.10.0]
operators:
  - op: cosine_similarity
    findings: grad/*/exception
    when: empty
    detail: The gradient raises for an empty tensor.
    input: the gradient of mindspore.ops.cosine_similarity(x, y, dim=-2) for shape [2, 0], in float32
    actual: "RuntimeError: For 'Tile', fast stride can not be equal to 0"
    expected: "empty gradients"
  - op: logsumexp
    findings: grad/float*/exception
    when: empty
    input: the gradient of mindspore.ops.logsumexp(x, 0) with x of shape [2, 0]
    actual: "RuntimeError: For 'Tile', fast stride can not be equal to 0"
    expected: an empty tensor
  - op: mean
    findings: grad/float*/exception
    when: empty
    input: the gradient of mindspore.ops.mean(x, 0) with x of shape [2, 0]
    actual: "RuntimeError: For 'Tile', fast stride can not be equal to 0"
    expected: an empty tensor
