op: floor_divide
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int32/dtype
    summary: The function, unlike the operator, turns a Python integer into an int64 tensor and so widens the result.
    input: paddle.floor_divide([7], 2) in int32
    actual: dtype int64
    expected: dtype int32
  - framework: jax
    versions: [0.10.2]
    findings: output/float*/value
    summary: The quotient of two normal numbers is one too large where their remainder is subnormal.
    input: jax.numpy.floor_divide(1.7632415e-38, 1.1754944e-38) in float32
    actual: "2.0"
    expected: "1.0"
