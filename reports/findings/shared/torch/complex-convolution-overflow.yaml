summary: "A complex convolution is made of three real ones, of sums of the real and imaginary parts. These overflow where the result does not."
versions: [2.13.0]
operators:
  - op: conv2d
    findings: "output/complex*/nan"
    when: "wide"
    input: "torch.nn.functional.conv2d([[[[2e38+2e38j]]]], [[[[1]]]]) in complex64"
    actual: "nan+nanj"
    expected: "2e38+2e38j"
  - op: conv_transpose2d
    findings: "output/complex*/nan"
    when: "wide"
    input: "torch.nn.functional.conv_transpose2d([[[[2e38+2e38j]]]], [[[[1]]]]) in complex64"
    actual: "nan+nanj"
    expected: "2e38+2e38j"
