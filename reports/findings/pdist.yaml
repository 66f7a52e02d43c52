op: pdist
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: paddle.pdist([[0, 0, 0], [3, 4, 5]], 3.0) in float64
    actual: "6.000000320391568"
    expected: "6"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The gradient divides by the norm plus 1e-12, which shows in float64 and grows as the norm shrinks.
    input: the gradient of paddle.pdist(x) by the first row of [[3e-9, 4e-9], [0, 0]] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: The decomposed 2-norm of a vector that holds an infinity is NaN, once there are several results.
    input: the first three of paddle.pdist([[inf, 1], [0, 0], [1, 1], [2, 2]]) in float32, in prim mode
    actual: "[nan, nan, nan]"
    expected: "[inf, inf, inf]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/nan
    summary: The decomposed gradient is NaN everywhere.
    input: the gradient of paddle.pdist([[3, 4], [0, 0]]) in float32, in prim mode
    actual: "[[nan, nan], [nan, nan]]"
    expected: "[[0.6, 0.8], [-0.6, -0.8]]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/nan
    summary: For p = inf a NaN can be dropped.
    input: paddle.pdist([[nan, 1], [0, 5]], inf) in float64
    actual: "[4.0]"
    expected: "[nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: For p = inf a NaN can be dropped.
    input: mindspore.ops.pdist([[nan, 1], [0, 5]], inf) in float64
    actual: "[4.0]"
    expected: "[nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float64/value
    summary: The float64 gradient has the accuracy of float32.
    input: the gradient of mindspore.ops.pdist(x) by the second row of [[0, 0], [3, 4]] in float64
    actual: "[0.6000000238418579, 0.800000011920929]"
    expected: "[0.6, 0.8]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: For p = 1 the gradient takes a small difference for zero.
    input: the gradient of mindspore.ops.pdist(x, 1.0) at [[1e-9, 1], [0, 5]] in float32
    actual: "[[0, -1], [0, 1]]"
    expected: "[[1, -1], [-1, 1]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: A Python float is rounded to float32, so a float64 result is good to about seven digits.
    input: mindspore.ops.pdist(x, 1.8) at x = [[-2.0, 1.0], [0.01, 3.0]] in float64
    actual: "2.9468250174134534"
    expected: "2.9468249873527883"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float16/value
    summary: In float16 the gradient for p = inf misses the largest difference where that was rounded.
    input: "the gradient by x of mindspore.ops.pdist(x, inf) with x = [[0.3], [-2.0]] (float16)"
    actual: "[[0.0], [0.0]]"
    expected: "[[1.0], [-1.0]]"
