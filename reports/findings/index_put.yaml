op: index_put
defects:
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
