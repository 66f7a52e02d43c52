op: pinv
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/nan"
    summary: The gradient is NaN where singular values repeat, though the pseudo-inverse is smooth there.
    input: the gradient of the sum of paddle.linalg.pinv(eye(2))
    actual: "nan"
    expected: "[[-1, -1], [-1, -1]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad/*/value", "grad2/*/value"]
    summary: The gradient is wrong where singular values repeat, though the pseudo-inverse is smooth there.
    input: the gradient of the sum of mindspore.ops.pinv(eye(2))
    actual: "[[-1, 0], [0, -1]]"
    expected: "[[-1, -1], [-1, -1]]"
