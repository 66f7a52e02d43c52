summary: Indices are not checked, so one out of range writes outside the tensor.
versions: [3.3.1]
operators:
  - op: index_fill
    findings: [raises/*/crash, raises/*/accepted]
    input: paddle.index_fill([0, 1, 2], [1000000000], 0, 1)
    actual: SIGSEGV
    expected: an exception
  - op: index_put
    findings: [raises/*/crash, raises/*/accepted]
    input: paddle.index_put([0, 1, 2], (index,), [9]) with index [3], and with [1000000000]
    actual: "[0, 1, 2], and SIGSEGV"
    expected: an exception
