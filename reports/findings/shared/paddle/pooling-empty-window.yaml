summary: With ceil_mode and padding, a last window that holds no element is kept.
versions: [3.3.1]
operators:
  - op: avg_pool2d
    findings: output/*/shape
    detail: With ceil_mode and padding, a last window that holds no element is kept, and its mean is NaN.
    needs: ceil_mode=true
    input: avg_pool1d([[[1, 2, 3]]], 2, 2, 1, ceil_mode=True)
    actual: "[1, 2.5, nan]"
    expected: "[1, 2.5]"
  - op: max_pool2d
    findings: output/*/shape
    detail: With ceil_mode and padding, a last window that holds no element is kept, and gives the lowest float32.
    needs: ceil_mode=true
    input: max_pool1d([[[1, 2, 3]]], 2, 2, 1, ceil_mode=True)
    actual: "[1, 3, -3.4028235e+38]"
    expected: "[1, 3]"
