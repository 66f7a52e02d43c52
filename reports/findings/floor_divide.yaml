op: floor_divide
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int32/dtype
    summary: The function, unlike the operator, turns a Python integer into an int64 tensor and so widens the result.
    input: paddle.floor_divide([7], 2) in int32
    actual: dtype int64
    expected: dtype int32
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/crash, output/int64/crash]
    summary: The least integer over -1 ends the process.
    input: paddle.floor_divide([-2147483648], [-1]) in int32
    actual: SIGFPE
    expected: the wrapped quotient -2147483648, or an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*float*/nan, output/*float*/overflow]
    summary: Division by zero gives an infinity chosen by x > 0 alone, so NaN and the sign of the zero are lost.
    input: mindspore.ops.floor_divide([1, nan], [-0.0, 0.0]) in float32
    actual: "[inf, -inf]"
    expected: "[-inf, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int64/value
    summary: Integers are divided as float64.
    input: mindspore.ops.floor_divide([9007199254740993], [1]) in int64
    actual: "9007199254740992"
    expected: "9007199254740993"
  - framework: jax
    versions: [0.10.2]
    findings: output/float*/value
    summary: The quotient of two normal numbers is one too large where their remainder is subnormal.
    input: jax.numpy.floor_divide(1.7632415e-38, 1.1754944e-38) in float32
    actual: "2.0"
    expected: "1.0"
