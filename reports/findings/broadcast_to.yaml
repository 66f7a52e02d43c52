op: broadcast_to
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: Where the result is empty, the gradient is uninitialised memory.
    input: the gradient of mindspore.ops.broadcast_to(x, (2, 3, 0)) with x of shape [3, 1]
    actual: values that vary between runs, such as 8.133443e+11
    expected: zeros
