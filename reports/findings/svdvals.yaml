op: svdvals
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/shape"
    summary: Several batch axes are merged into one.
    input: paddle.linalg.svdvals on shape [2, 3, 2, 2]
    actual: shape [6, 2]
    expected: shape [2, 3, 2]
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/exception"
    summary: The gradient raises for a batch of one matrix.
    input: the gradient of paddle.linalg.svdvals on shape [1, 4, 3]
    actual: ValueError from an inner matmul, K_lhs:3 != K_rhs:1
    expected: a gradient of shape [1, 4, 3]
