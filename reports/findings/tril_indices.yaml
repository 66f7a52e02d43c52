op: tril_indices
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/shape
    summary: A matrix with no rows gets the indices of one row.
    input: paddle.tril_indices(0, 3, 9)
    actual: "[[0, 0, 0], [0, 1, 2]]"
    expected: a result of shape [2, 0]
