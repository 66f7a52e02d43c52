op: var
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/nan, grad/float16/overflow]
    summary: The variance is the square of the standard deviation, so its gradient is NaN where that is zero, and overflows early.
    input: the gradient of mindspore.ops.var(x) at [2, 2] in float32, and at [-1000, 1000] in float16
    actual: "[nan, nan] and [-inf, inf]"
    expected: "[0, 0] and [-1000, 1000]"
