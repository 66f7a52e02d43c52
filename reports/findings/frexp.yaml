op: frexp
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [grad/float64/value, grad/float64/overflow]
    summary: The derivative of float64 input is lost where the power of two leaves float32's range.
    input: case frexp/float64/wide/67, at x = 7.545725623873215e+139
    actual: "-0.0"
    expected: "-9.980286985480431e-141"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/value, grad/float*/nan]
    summary: Near the largest number log2 rounds up, and the power of two overflows.
    input: paddle.frexp([3.4028235e38]) in float32
    actual: mantissa 0, exponent 128
    expected: mantissa 0.99999994, exponent 128
  - framework: jax
    versions: [0.10.2]
    findings: [output/float32/value, output/float64/value]
    summary: Many subnormal numbers get the mantissa and exponent of the least one, which are neither theirs nor those of zero.
    input: jax.numpy.frexp(x) at x = 1e-38 in float32
    actual: "(0.5, -149)"
    expected: "(0.85070586, -126)"
  - framework: jax
    versions: [0.10.2]
    findings: grad/*float16/value
    summary: The gradient is taken from exp2, which in the half types is not exact even on whole numbers.
    input: gradient of the mantissa of jax.numpy.frexp(x) at x = 1e-30 in bfloat16
    actual: "5.62e+29"
    expected: "6.338e+29"
