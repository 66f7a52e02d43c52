op: scatter_nd
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/exception
    summary: With no indices, the empty updates are broadcast against the result.
    input: paddle.scatter_nd(index, updates, [3]) with shapes [0, 1] and [0]
    actual: "ValueError: Broadcast dimension mismatch"
    expected: "[0, 0, 0]"
