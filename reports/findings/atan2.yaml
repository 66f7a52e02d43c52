op: atan2
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/value
    summary: An operand that is broadcast against an empty one gets a gradient other than zero.
    input: gradient by x of mindspore.ops.atan2(y, x), y of shape (2, 0) and x = [-5.1210346] in float32
    actual: "0.27214983"
    expected: "0.0"
