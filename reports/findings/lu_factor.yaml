op: lu_factor
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/*/value"
    summary: mindspore.jvp silently gives zeros.
    input: lu_factor/float32/ordinary/4x4/a=invertible
    actual: "0"
    expected: "-1.2763873"
