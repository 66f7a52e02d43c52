summary: Some numbers far too small for float16, around 1e-25, become subnormal numbers instead of 0.
versions: [3.3.1]
operators:
  - op: astype
    findings: output/*float*/value
    needs: dtype=float16
    input: paddle.cast([1e-25], float16) from float32
    actual: "1.85e-06"
    expected: "0"
  - op: astype
    findings: [output/complex64/value, output/complex128/value]
    detail: A complex number far below the range of float16 is converted to a number of about 1e-4, not to zero.
    needs: dtype=float16
    input: "paddle.cast(x, float16) with x = -6e-24+9e-25j (complex64, element [0] of shape [1])"
    actual: "-0.0001107"
    expected: "-0.0"
