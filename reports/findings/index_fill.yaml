op: index_fill
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [raises/*/crash, raises/*/accepted]
    summary: Indices are not checked, so one out of range writes outside the tensor.
    input: paddle.index_fill([0, 1, 2], [1000000000], 0, 1)
    actual: SIGSEGV
    expected: an exception
