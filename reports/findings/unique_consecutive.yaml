op: unique_consecutive
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/shape
    summary: A leading NaN appears twice, once with a count of 0, and the last value is lost.
    input: the values and counts of paddle.unique_consecutive([nan, 1])
    actual: "[nan, nan, 0] and [0, 1, 0]"
    expected: "[nan, 1] and [1, 1]"
