summary: "A complex convolution is made of three real ones, of sums of the real and imaginary parts. These overflow where the result does not."
versions: [0.10.2]
operators:
  - op: conv2d
    findings: "output/complex*/overflow"
    input: "jax.lax.conv_general_dilated([[[[2e38+2e38j]]]], [[[[1]]]], [1, 1], [(0, 0), (0, 0)]) in complex64"
    actual: "inf+infj"
    expected: "2e38+2e38j"
  - op: conv_transpose2d
    findings: "output/complex*/overflow"
    input: "jax.lax.conv_transpose([[[[2e38+2e38j]]]], [[[[1]]]], [1, 1], 'VALID') in complex64"
    actual: "inf+infj"
    expected: "2e38+2e38j"
