op: uniform_
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float32/law
    summary: Where the width of the range overflows, every draw is infinite.
    input: paddle.uniform([3], 'float32', -2e38, 2e38)
    actual: "[inf, inf, inf]"
    expected: draws between the bounds
  - framework: mindspore
    versions: [2.10.0]
    findings: distribution/float32/law
    summary: Where the width of the range overflows, every draw is infinite.
    input: mindspore.ops.uniform((3,), -2e38, 2e38) in float32
    actual: "[inf, inf, inf]"
    expected: draws between the bounds
