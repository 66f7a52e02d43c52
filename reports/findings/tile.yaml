op: tile
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: Where a repetition is 0, the gradient is uninitialised memory.
    input: the gradient of mindspore.ops.tile(x, (0, 2)) with x of shape [3, 4, 5]
    actual: values that vary between runs, such as 2.902543
    expected: zeros
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/*/crash"
    summary: Where a repetition is 0, the gradient of a large input crashes.
    input: the gradient of mindspore.ops.tile(x, (0, 2)) with x of shape [129, 255]
    actual: "SIGSEGV"
    expected: "zeros"
