summary: Max pooling can pass over a NaN.
versions: [3.3.1]
operators:
  - op: adaptive_max_pool2d
    findings: output/*/nan
    detail: NaN in a window is passed over.
    input: adaptive_max_pool1d([[[1, nan, nan, 2]]], 2)
    actual: "[1, 2]"
    expected: "[nan, nan]"
  - op: max_pool2d
    findings: output/*/nan
    detail: Whether NaN in a window survives depends on its position.
    input: max_pool1d([[[1, nan, nan, 2]]], 2)
    actual: "[nan, 2]"
    expected: "[nan, nan]"
