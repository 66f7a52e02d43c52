op: relu6
defects:
  - framework: jax
    versions: [0.10.2]
    findings: "output/*int*/dtype"
    summary: "Integers give floats, which the docstring does not say."
    input: "jax.nn.relu6([3]) in int32"
    actual: "dtype float32"
    expected: "dtype int32"
