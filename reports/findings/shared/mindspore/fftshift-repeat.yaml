summary: Repeating the call turns the gradient the wrong way, which shows on odd lengths.
versions: [2.10.0]
operators:
  - op: fftshift
    findings: ["grad*/*/value", "jvp/*/value"]
    input: the gradient of mindspore.ops.fftshift of three elements with the cotangent [0, 1, 2], twice
    actual: "[1, 2, 0], then [2, 0, 1]"
    expected: "[1, 2, 0] both times"
  - op: ifftshift
    findings: ["grad*/*/value", "jvp/*/value"]
    input: the gradient of mindspore.ops.ifftshift of three elements with the cotangent [0, 1, 2], twice
    actual: "[2, 0, 1], then [1, 2, 0]"
    expected: "[2, 0, 1] both times"
