op: index_reduce
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/float*/value"
    summary: "The forward derivative of scatter_max is wrong."
    input: "the case index_reduce/float32/ordinary/3x4x5+7+7x4x5/axis=0+reduce=amax+include_self=true"
    actual: "-3.3312511"
    expected: "0.64996725"
