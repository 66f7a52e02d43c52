summary: "Under torch.compile, integers give an integer result in place of a float."
versions: [2.13.0]
operators:
  - op: logaddexp
    findings: "output/*int*/dtype"
    when: "compile"
    input: "the case logaddexp/int64/ordinary/67+67"
    actual: "dtype int64"
    expected: "dtype float32"
  - op: logaddexp2
    findings: "output/*int*/dtype"
    when: "compile"
    input: "the case logaddexp2/int64/ordinary/3x5+3x5"
    actual: "dtype int64"
    expected: "dtype float32"
