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
  - framework: torch
    versions: [2.13.0]
    findings: ["output/complex*/value", "grad/complex*/value"]
    when: "compile"
    summary: "The first call of the compiled function is wrong for complex input with rtol. Later calls are right."
    input: "torch.linalg.pinv([[1j, 1], [0, 1]], rtol=1e-5) under torch.compile"
    actual: "[[-1j, 1j], [0, -1]]"
    expected: "[[-1j, 1j], [0, 1]]"
