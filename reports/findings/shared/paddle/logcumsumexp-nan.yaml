summary: NaN is dropped.
versions: [3.3.1]
operators:
  - op: logcumsumexp
    findings: output/float*/nan
    input: paddle.logcumsumexp([1, nan, 2], 0) in float32
    actual: "[1, 1.6931472, 2.5514448]"
    expected: "[1, nan, nan]"
  - op: logcumsumexp
    findings: output/bfloat16/nan
    detail: With dtype=float32, a bfloat16 NaN is lost, as in the other dtypes.
    input: "paddle.logcumsumexp([-2.375, nan], -1, dtype=float32) in bfloat16"
    actual: "a finite second element"
    expected: "[-2.375, nan]"
