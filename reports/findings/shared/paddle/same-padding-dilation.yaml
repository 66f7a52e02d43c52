summary: With padding="same", the dilation is silently taken as 1.
versions: [3.3.1]
operators:
  - op: conv2d
    findings: ["output/*/value", "grad/*/value", "grad2/*/value"]
    needs: padding=same
    input: conv1d([[[1, 2, 3]]], [[[1, 10, 100]]], padding='same', dilation=2)
    actual: "[210, 321, 32]"
    expected: "[310, 20, 31]"
  - op: conv_transpose2d
    findings: ["output/*/value", "grad/*/value"]
    needs: padding=same
    input: conv1d_transpose([[[1, 2, 3]]], [[[1, 10, 100]]], padding='same', dilation=2)
    actual: "[12, 123, 230]"
    expected: "[13, 20, 130]"
