op: diff
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    when: empty
    summary: mint.diff raises for an axis without elements.
    input: mindspore.mint.diff on shape [2, 0]
    actual: "ValueError: For primitive [Narrow]: start value error"
    expected: a result of shape [2, 0]
