op: nanmean
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.nanmean(x, -1) with x of shape [2, 0] in float64
    actual: "2.441096269000391e+288 in one element"
    expected: "[nan, nan]"
