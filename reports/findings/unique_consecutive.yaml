op: unique_consecutive
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/shape
    summary: A leading NaN appears twice, once with a count of 0.
    input: the values and counts of mindspore.ops.unique_consecutive([nan, 1])
    actual: "[nan, nan, 1] and [0, 1, 1]"
    expected: "[nan, 1] and [1, 1]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/shape
    summary: A leading NaN appears twice, once with a count of 0, and the last value is lost.
    input: the values and counts of paddle.unique_consecutive([nan, 1])
    actual: "[nan, nan, 0] and [0, 1, 0]"
    expected: "[nan, 1] and [1, 1]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/complex64/shape, output/complex128/shape]
    summary: One complex element with a NaN part gives two values.
    input: "mindspore.ops.unique_consecutive(x, return_inverse=True, return_counts=True, dim=None) with x = [2.5+nanj] (complex64)"
    actual: "shape [2]"
    expected: "shape [1]"
