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
    findings: output/*float*/value
    summary: The quotient of two normal numbers is one too large where their remainder is subnormal.
    input: jax.numpy.floor_divide(1.7632415e-38, 1.1754944e-38) in float32
    actual: "2.0"
    expected: "1.0"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*float*/value"
    when: "compile"
    summary: "Inductor floors the rounded quotient, so one that underflows gives -0 in place of -1."
    input: "torch.compile(torch.floor_divide) on 32 copies of 1e-30 and of -1e20 in bfloat16"
    actual: "-0.0"
    expected: "-1.0"
