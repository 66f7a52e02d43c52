op: dropout
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/exception
    summary: p = 1 raises.
    needs: [p=1, p=1.0]
    input: mindspore.ops.dropout(x, p=1.0)
    actual: "RuntimeError: For 'Dropout, the 'keep_prob' must be in (0.0, 1.0], but got 0"
    expected: zeros
