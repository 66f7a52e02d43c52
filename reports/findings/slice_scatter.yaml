op: slice_scatter
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: A start before the beginning is not clamped, as it is in a slice.
    input: mindspore.ops.slice_scatter([0], [9], 0, -2, 1, 1)
    actual: "ValueError: got src shape (1,) and slice shape (2,)"
    expected: "[9]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/exception, output/*/value, output/*/crash, grad*/*/crash, grad/*/value]
    summary: A negative axis is not counted from the end, so memory outside the kernel's arrays is used. It raises, writes the wrong elements or ends the process.
    input: paddle.slice_scatter([[0, 1, 2], [3, 4, 5]], [[8], [9]], [-1], [1], [2], [1])
    actual: SIGSEGV
    expected: "[[0, 8, 2], [3, 9, 5]]"
