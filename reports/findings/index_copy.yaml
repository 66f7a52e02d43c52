op: index_copy
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/float*/value"
    summary: "The forward derivative of scatter_update is wrong."
    input: "the case index_copy/float32/ordinary/3x4x5+2+2x4x5/axis=0"
    actual: "-1.7157291"
    expected: "-0.513242"
