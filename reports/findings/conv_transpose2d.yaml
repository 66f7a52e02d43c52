op: conv_transpose2d
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    summary: With padding="same", the dilation is silently taken as 1.
    input: conv1d_transpose([[[1, 2, 3]]], [[[1, 10, 100]]], padding='same', dilation=2)
    actual: "[12, 123, 230]"
    expected: "[13, 20, 130]"
