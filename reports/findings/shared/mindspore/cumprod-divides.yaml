summary: The gradient divides by each factor.
versions: [2.10.0]
operators:
  - op: cumulative_prod
    findings: [grad/float*/nan, grad2/float*/nan, jvp/float*/nan]
    detail: The gradient divides by each factor, so it is NaN at a zero.
    input: the gradient of the sum of mindspore.ops.cumprod(x, 0) at [4, 0, 2.5] in float32
    actual: "[1, nan, 0]"
    expected: "[1, 14, 0]"
  - op: cumulative_prod
    findings: grad2/float32/value
    detail: The second derivative divides by each factor, so terms that should be absent cancel only roughly.
    input: >-
      the second derivative of mindspore.ops.cumprod(x, -1), in case cumulative_prod/float32/large/3x4x5/axis=-1 under
      seed 1
    actual: "-3.3908326e+08"
    expected: "-3.3913773e+08"
  - op: cumulative_prod
    findings: grad/bfloat16/nan
    detail: With dtype=float32, the gradient at a bfloat16 zero is NaN, as in the other dtypes.
    input: "the gradient of mindspore.ops.cumprod([0], -1, dtype=float32) in bfloat16"
    actual: "[nan]"
    expected: "[1]"
