op: cdist
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: paddle.cdist([[0, 0, 0]], [[3, 4, 5]], 3.0) in float64
    actual: "6.000000320391568"
    expected: "6"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The gradient divides by the norm plus 1e-12, which shows in float64 and grows as the norm shrinks.
    input: the gradient of paddle.cdist(x, [[0, 0]]) at [[3e-9, 4e-9]] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: The decomposed 2-norm of a vector that holds an infinity is NaN, once there are several results.
    input: paddle.cdist(16 rows of [inf, 1], [[0, 0]]) in float32, in prim mode
    actual: "nan"
    expected: "inf"
