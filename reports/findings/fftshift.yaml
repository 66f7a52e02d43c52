op: fftshift
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    summary: Under numpy 2.4 a one-element tensor of shifts cannot become a scalar, so a shift along one axis raises.
    input: paddle.fft.fftshift of a vector, with numpy 2.4.6
    actual: "SystemError: roll returned a result with an exception set"
    expected: the shifted vector
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad*/*/value", "jvp/*/value"]
    summary: Repeating the call turns the gradient the wrong way, which shows on odd lengths.
    input: the gradient of mindspore.ops.fftshift of three elements with the cotangent [0, 1, 2], twice
    actual: "[1, 2, 0], then [2, 0, 1]"
    expected: "[1, 2, 0] both times"
