summary: Max pooling starts from the lowest float32, and not from -inf.
versions: [3.3.1]
operators:
  - op: adaptive_max_pool2d
    findings: [output/float64/value, grad/float64/value, output/*/overflow]
    detail: >-
      No result is below the lowest float32, even in float64, and a window of lower values sends its gradient elsewhere.
    input: adaptive_max_pool2d in float64, on a window that holds only -1.7976931348623157e+308
    actual: "-3.4028234663852886e+38"
    expected: "-1.7976931348623157e+308"
  - op: max_pool2d
    findings: [output/*/overflow, output/float64/value, grad/float64/value]
    detail: A window of -inf gives the lowest float32, and the index -1.
    input: max_pool1d([[[-inf, -inf]]], 2)
    actual: "-3.4028235e+38"
    expected: "-inf"
