summary: Infinity gives NaN.
versions: [3.3.1]
operators:
  - op: i0
    findings: output/*/nan
    input: paddle.i0(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - op: i1
    findings: output/*/nan
    input: paddle.i1(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
