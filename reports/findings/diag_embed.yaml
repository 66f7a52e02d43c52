op: diag_embed
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty last axis fails a check on the offset, even on the default one.
    input: mindspore.ops.diag_embed(x) with x of shape [2, 0]
    actual: "ValueError: For MatrixSetDiagV3, the value of k must be in (0, 0)"
    expected: a result of shape [2, 0, 0]
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: No gradient flows through it, and nothing says so.
    input: the gradient of sum(paddle.diag_embed(x) * [[2, 0], [0, 4]]) + sum(x) at x = [1, 2]
    actual: "[1, 1]"
    expected: "[3, 5]"
