summary: nansum sums in the dtype of its input.
versions: [2.10.0]
operators:
  - op: nanmean
    findings: [output/float16/overflow, output/float*/value, output/float64/nan]
    when: dtype
    detail: dtype= converts only the result, so the sum is taken in the dtype of the input.
    input: "mindspore.ops.nanmean(x, -1, False, dtype=float32) with x = [67.7, 67.7, 67.7, 67.7, 67.7, 67.7, ...] of shape [1, 1540] (float16)"
    actual: "inf"
    expected: "67.6875"
  - op: nanmean
    findings: output/float16/overflow
    detail: The sum is rounded to float16 before it is divided, so an ordinary mean overflows.
    input: mindspore.ops.nanmean of 1,000 times 100 in float16
    actual: "inf"
    expected: "100"
  - op: nansum
    findings: [output/float16/overflow, output/float64/nan, output/*/value]
    when: dtype
    detail: dtype= converts only the result, so the sum is taken in the dtype of the input.
    input: "mindspore.ops.nansum(x, -1, False, dtype=float32) with x = [85.56, 85.56, 85.56, 85.56, 85.56, 85.56, ...] of shape [1, 1027] (float16)"
    actual: "inf"
    expected: "66310.94"
  - op: nansum
    findings: "jvp/float32/value"
    when: "dtype"
    detail: "With dtype=float64, the forward derivative has only the precision of float32."
    input: "the case nansum/float32/large/dtype.3x4x5/axis=-1+keepdims=false+dtype=float64"
    actual: "-2.2679710388183594"
    expected: "-2.267971098423004"
