op: unfold
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: Where windows overlap, their gradients overwrite each other and are not added.
    input: the gradient of paddle.unfold(x, 0, 2, 1).sum() with x of shape [4]
    actual: "[1, 1, 1, 1]"
    expected: "[1, 2, 2, 1]"
