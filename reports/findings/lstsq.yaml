op: lstsq
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/*/value"
    summary: mindspore.jvp silently gives zeros.
    input: mindspore.ops.lstsq([[2]], [[6]]) with tangents of ones
    actual: "0"
    expected: "-1"
