summary: Derivatives go through log(cotangent) - result, so they lose the digits of the cotangent as |x| grows.
versions: [3.3.1]
operators:
  - op: logcumsumexp
    findings: grad/float*/value
    input: the gradient of 0.5 * paddle.logcumsumexp(x, 0) at [1e8] in float32
    actual: "[1.0]"
    expected: "[0.5]"
  - op: logcumsumexp
    findings: grad/bfloat16/value
    detail: With dtype=float32, the gradient at a huge bfloat16 element is 1, whatever the cotangent.
    input: "the gradient by x of paddle.logcumsumexp(x, -1, dtype=float32) with x = [-1.2778964e+17] (bfloat16)"
    actual: "1.0"
    expected: "0.8515625"
