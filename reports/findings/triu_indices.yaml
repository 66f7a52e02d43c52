op: triu_indices
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/exception
    summary: With no rows and a positive offset, it raises an internal error.
    input: paddle.triu_indices(0, 3, 9)
    actual: "RuntimeError: The meta data must be valid"
    expected: a result of shape [2, 0]
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: With no rows and a positive offset, the count of indices is negative.
    input: mindspore.ops.triu_indices(0, 3, 99)
    actual: "RuntimeError: The size_t value(18446744073709551613) exceeds the maximum value of int64_t"
    expected: a result of shape [2, 0]
