op: multi_dot
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad2/*/value"
    summary: The second derivative lacks terms.
    input: multi_dot/float32/grid/3x4+4x2+2x5+5x2
    actual: "-16.970297"
    expected: "10.897806"
