summary: A leading NaN appears twice, once with a count of 0.
versions: [2.10.0]
operators:
  - op: unique_consecutive
    findings: output/float*/shape
    input: the values and counts of mindspore.ops.unique_consecutive([nan, 1])
    actual: "[nan, nan, 1] and [0, 1, 1]"
    expected: "[nan, 1] and [1, 1]"
  - op: unique_consecutive
    findings: [output/complex64/shape, output/complex128/shape]
    detail: One complex element with a NaN part gives two values.
    input: "mindspore.ops.unique_consecutive(x, return_inverse=True, return_counts=True, dim=None) with x = [2.5+nanj] (complex64)"
    actual: "shape [2]"
    expected: "shape [1]"
