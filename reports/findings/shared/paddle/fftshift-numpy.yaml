summary: Under numpy 2.4 a one-element tensor of shifts cannot become a scalar, so a shift along one axis raises.
versions: [3.3.1]
operators:
  - op: fftshift
    findings: "output/*/exception"
    input: paddle.fft.fftshift of a vector, with numpy 2.4.6
    actual: "SystemError: roll returned a result with an exception set"
    expected: the shifted vector
  - op: ifftshift
    findings: "output/*/exception"
    input: paddle.fft.ifftshift of a vector, with numpy 2.4.6
    actual: "SystemError: roll returned a result with an exception set"
    expected: the shifted vector
