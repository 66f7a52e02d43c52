op: atan2
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/value
    summary: An operand that is broadcast against an empty one gets a gradient other than zero.
    input: gradient by x of mindspore.ops.atan2(y, x), y of shape (2, 0) and x = [-5.1210346] in float32
    actual: "0.27214983"
    expected: "0.0"
  - framework: jax
    versions: [0.10.2]
    findings: [output/float32/nan, output/bfloat16/nan]
    summary: Two subnormal numbers give NaN; flushed to zero they would give 0.
    input: jax.numpy.arctan2(y, x) at y = x = 1e-45 in float32
    actual: "nan"
    expected: "0.7853982"
  - framework: jax
    versions: [0.10.2]
    findings: output/float64/value
    summary: A subnormal y can give an angle that fits neither y nor zero, even one of the wrong sign.
    input: jax.numpy.arctan2(y, x) at y = 5e-324, x = -1.0 in float64
    actual: "-3.141592653589793"
    expected: "3.141592653589793"
