op: inner
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/shape"
    summary: An operand of one element is taken for a scalar, so the last axis is not summed away.
    input: paddle.inner([[1], [2]], [3])
    actual: "[[3], [6]]"
    expected: "[3, 6]"
