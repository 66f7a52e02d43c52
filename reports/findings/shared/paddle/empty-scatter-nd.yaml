summary: With no indices, the empty updates are broadcast against the tensor.
versions: [3.3.1]
operators:
  - op: scatter_nd
    findings: output/*/exception
    when: empty
    detail: With no indices, the empty updates are broadcast against the result.
    input: paddle.scatter_nd(index, updates, [3]) with shapes [0, 1] and [0]
    actual: "ValueError: Broadcast dimension mismatch"
    expected: "[0, 0, 0]"
  - op: scatter_nd_reduce
    findings: "output/*/exception"
    when: empty
    input: paddle.scatter_nd_add([1, 2, 3], index, updates) with shapes [0, 1] and [0]
    actual: "ValueError: Broadcast dimension mismatch"
    expected: "[1, 2, 3]"
