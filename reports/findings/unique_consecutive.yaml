op: unique_consecutive
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/shape
    summary: A leading NaN appears twice, once with a count of 0, and the last value is lost.
    input: the values and counts of paddle.unique_consecutive([nan, 1])
    actual: "[nan, nan, 0] and [0, 1, 0]"
    expected: "[nan, 1] and [1, 1]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "compile"
    summary: "With dim, a compiled call fails its own check of a result's shape."
    input: "torch.unique_consecutive([[1, 1, 2], [3, 3, 4]], return_inverse=True, return_counts=True, dim=-1) under torch.compile"
    actual: "AssertionError: wrong number of dimensions2"
    expected: "[[1, 2], [3, 4]], [0, 0, 1] and [2, 1]"
