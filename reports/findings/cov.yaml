op: cov
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/value
    summary: The covariance is computed in one pass, so an offset cancels its digits.
    input: paddle.linalg.cov([3000, 3000.5, 3001.25]) in float32
    actual: "0.76214599609375"
    expected: "0.39583333"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value, jvp/float64/value]
    summary: The divisor is rounded to float32.
    input: mindspore.ops.cov([1, 2, 4], aweights=[0.1, 1, 1]) in float64
    actual: "2.08333324020108"
    expected: "2.083333333333333"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.cov(x) at [1, 2, 4] in float32
    actual: "[0.33333331, -0.16666667, -0.16666667]"
    expected: "[0.66666667, -0.33333333, -0.33333333]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/dtype, output/bfloat16/dtype]
    summary: Half types give float32.
    input: "mindspore.ops.cov(x) with x = [[1.0, 2.0]] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
