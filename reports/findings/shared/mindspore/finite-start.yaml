summary: A maximum starts from the lowest finite number, and not from -inf.
versions: [2.10.0]
operators:
  - op: max_pool2d
    findings: output/*/overflow
    detail: A window of -inf gives a finite number.
    input: max_pool2d([[[[-inf, -inf]]]], (1, 2))
    actual: "-3.4028235e+38"
    expected: "-inf"
  - op: unsorted_segment_reduce
    findings: "output/*/overflow"
    detail: The maximum of -inf, or the minimum of inf, is a finite number.
    input: unsorted_segment_max([-inf], [0], 1) in float32
    actual: "-3.4028235e+38"
    expected: "-inf"
