op: dist
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: paddle.dist([3, 4, 5], [0, 0, 0], 3) in float64
    actual: "6.000000320391568"
    expected: "6"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The gradient divides by the norm plus 1e-12, which shows in float64 and grows as the norm shrinks.
    input: the gradient of paddle.dist(x, [0, 0]) at [3e-9, 4e-9] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.dist(x, [0, 0]) at [3, 4] in float32
    actual: "[-0.072, -0.096]"
    expected: "[0.128, -0.096]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/value, grad/float32/value]
    summary: For 0-d tensors p is ignored, which is wrong for p = 0.
    input: mindspore.ops.dist(3, 0.5, 0) in float32
    actual: "2.5"
    expected: "1"
  - framework: torch
    versions: [2.13.0]
    findings: grad*/*float*/exception
    summary: For p = 0 the gradient by the second tensor raises.
    input: the gradient of torch.dist(x, y, 0) by x and y
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: zeros
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: For p = inf a NaN is dropped.
    input: paddle.dist(x, y, inf), in case dist/float32/nan/3x4x5+3x4x5/p=inf
    actual: "5.5436554"
    expected: "nan"
