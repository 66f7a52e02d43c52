summary: A NaN is passed over, though max and min give it, so the index is not that of their result.
versions: [3.3.1]
operators:
  - op: argmax
    findings: output/*float*/value
    input: paddle.argmax([2, nan, 7])
    actual: "2"
    expected: "1"
  - op: argmin
    findings: output/*float*/value
    input: paddle.argmin([2, nan, 7])
    actual: "0"
    expected: "1"
