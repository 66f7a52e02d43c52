summary: Decomposed into primitives, the gradient at a zero vector is NaN.
versions: [3.3.1]
operators:
  - op: normalize
    findings: grad/float32/nan
    when: prim
    input: gradient of normalize([[0, 0]]) in prim mode
    actual: "[nan, nan]"
    expected: "[1e12, 1e12]"
  - op: pdist
    findings: grad/float32/nan
    when: prim
    detail: The decomposed gradient is NaN everywhere.
    input: the gradient of paddle.pdist([[3, 4], [0, 0]]) in float32, in prim mode
    actual: "[[nan, nan], [nan, nan]]"
    expected: "[[0.6, 0.8], [-0.6, -0.8]]"
