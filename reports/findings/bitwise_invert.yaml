op: bitwise_invert
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*int*/dtype
    summary: The operator ~ is logical negation for integers too.
    input: "~x for x = [0, 5] in int32"
    actual: "[True, False]"
    expected: "[-1, -6]"
