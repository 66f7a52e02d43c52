summary: A slice that is all -inf spoils the slices after it.
versions: [2.10.0]
operators:
  - op: softmax
    findings: output/float32/value
    when: "inf"
    input: softmax(x=[[-inf, -inf], [0, 1], [0, 0]], axis=-1) in float32
    actual: "[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]"
    expected: "[[nan, nan], [0.26894143, 0.7310586], [0.5, 0.5]]"
  - op: softmax
    findings: output/float64/value
    when: "inf"
    detail: With dtype=float32, a float64 row of -inf makes the other rows zero.
    input: "the case softmax/float64/inf.row/dtype.3x4x5/axis=-1+dtype=float32"
    actual: "zeros in every row"
    expected: "NaN in that row only"
