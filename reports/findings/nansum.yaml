op: nansum
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.nansum(x, -1) with x of shape [2, 0] in float64
    actual: "0.0006107097710363404 in one element"
    expected: "[0, 0]"
