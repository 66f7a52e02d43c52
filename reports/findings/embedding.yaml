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
  - framework: jax
    versions: [0.10.2]
    findings: "grad/*float16/value"
    summary: "The gradients of a repeated index are added up in the half type, so the sum stalls."
    input: "the case embedding/bfloat16/ordinary/4x3+3000/padding_idx=none"
    actual: "512"
    expected: "812"
