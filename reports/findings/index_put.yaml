op: index_put
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [raises/*/crash, raises/*/accepted]
    summary: Indices are not checked, so one out of range writes outside the tensor.
    input: paddle.index_put([0, 1, 2], (index,), [9]) with index [3], and with [1000000000]
    actual: "[0, 1, 2], and SIGSEGV"
    expected: an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/crash
    summary: Empty indices end the process.
    input: "[0, 1, 2].index_put((index,), values), both of shape [0]"
    actual: SIGSEGV
    expected: "[0, 1, 2]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/mutation
    summary: Negative indices are overwritten in the caller's tensor.
    input: index = [-1], after [0, 1, 2].index_put((index,), [9])
    actual: "[2]"
    expected: "[-1]"
