op: hypot
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/overflow, output/float32/value, output/float64/value]
    summary: The squares overflow or underflow, though the result is in range.
    input: paddle.hypot(x, y) at x = 1e+30, y = 1.0 in float32
    actual: "inf"
    expected: "1e+30"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: Infinity gives NaN, from the vectorised square root.
    input: paddle.hypot(x, y) at x = inf, y = 1.0 in float32, the first of 67 copies
    actual: "nan"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: jvp/float*/exception
    summary: The gradient cannot be differentiated by its cotangent alone, so the JVP raises an error.
    input: JVP of paddle.hypot(x, y) at x = -8, y = -6 in float32
    actual: "RuntimeError: (NotFound) The output DenseTensor DX can not be nullptr"
    expected: a result
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/*float64*/value, jvp/float64/value, grad2/float64/value]
    summary: The float64 derivatives have the accuracy of float32.
    input: gradient by x of mindspore.ops.hypot(x, y) at x = 3.0, y = 4.0 in float64
    actual: "0.6000000238418579"
    expected: "0.6"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float64/nan
    summary: The float64 gradient is NaN beyond the range of float32.
    input: gradient by x of mindspore.ops.hypot(x, y) at x = 1e+80, y = 1.0 in float64
    actual: "nan"
    expected: "1.0"
  - framework: jax
    versions: [0.10.2]
    findings: grad2/*/value
    summary: The second derivative is zero where |x| = |y|, because it goes through a maximum and a minimum that tie.
    input: second derivative by x of jax.numpy.hypot(x, y) at x = y = 1.0 in float64
    actual: "0.0"
    expected: "0.3535533905932738"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/nan
    summary: Infinity against NaN gives NaN, where IEEE 754 has infinity.
    input: paddle.hypot([inf], [nan]) in float64
    actual: "nan"
    expected: "inf"
