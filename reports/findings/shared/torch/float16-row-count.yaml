summary: In float16 the count of more than 65,504 rows overflows.
versions: [2.13.0]
operators:
  - op: cross_entropy
    findings: ["output/float16/nan", "grad/float16/value"]
    detail: In float16 the count of more than 65,504 rows overflows, so the mean is NaN and its gradient zero.
    input: cross_entropy on zeros of shape [65603, 3] in float16, with the mean
    actual: "nan, and a gradient of 0"
    expected: "1.099, and -1.016e-05 at each label"
  - op: nll_loss
    findings: ["output/float16/nan", "grad/float16/value"]
    detail: >-
      In float16 the count of more than 65,504 rows overflows, so the mean is zero or NaN and its gradient zero.
    input: nll_loss on -0.5 of shape [65603, 1] in float16, with the mean
    actual: "0.0, and a gradient of 0"
    expected: "0.5, and a gradient of -1.524e-05"
