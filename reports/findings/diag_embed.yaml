op: diag_embed
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty last axis fails a check on the offset, even on the default one.
    input: mindspore.ops.diag_embed(x) with x of shape [2, 0]
    actual: "ValueError: For MatrixSetDiagV3, the value of k must be in (0, 0)"
    expected: a result of shape [2, 0, 0]
