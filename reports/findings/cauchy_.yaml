op: cauchy_
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: A tensor without axes raises.
    input: x.cauchy() with x of shape []
    actual: "ValueError: the length of 'size' must be greater than 0"
    expected: "one draw"
