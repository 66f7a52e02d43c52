op: hypot
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/overflow, output/float32/value, output/float64/value]
    summary: The squares overflow or underflow, though the result is in range.
    input: paddle.hypot(x, y) at x = 1e+30, y = 1.0 in float32
    actual: "inf"
    expected: "1e+30"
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
