op: embedding
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/mutation
    summary: The layer sets the padding row to zero in the caller's own table.
    needs: "padding_idx=[0-9]*"
    input: w after mindspore.nn.Embedding(2, 1, embedding_table=w, padding_idx=0), for w = [[3], [5]]
    actual: "[[0], [5]]"
    expected: "[[3], [5]]"
