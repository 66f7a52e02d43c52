op: ldexp
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [grad/*/value, grad/*/overflow, jvp/*/value]
    summary: The derivative forms the power of two as an integer, which is 0 for a negative or a large exponent.
    input: the gradient of torch.ldexp([1, 1, 1], [-1, 3, 40]) in float32, with int32 exponents
    actual: "[0, 8, 0]"
    expected: "[0.5, 8, 1099511627776]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*float*/overflow
    summary: The power of two is formed first, and overflows before the product does.
    input: paddle.ldexp([0.5], [128]) in float32
    actual: "inf"
    expected: "1.7014118e+38"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/overflow, output/float64/value, output/*/dtype, grad/float64/overflow, grad/float64/value]
    summary: The power of two is formed first and in float32, so it leaves the range before the product does, and may set the dtype.
    input: mindspore.ops.ldexp([0.5], [128]) in float32; ldexp([1], [-150]) in float64
    actual: "inf; 0"
    expected: "1.7014118e+38; 7.006492321624085e-46"
  - framework: jax
    versions: [0.10.2]
    findings: [grad/*/value, jvp/*/value]
    summary: The derivative at zero is 1, whatever the exponent. It is also 0 where the result underflows.
    input: gradient of jax.numpy.ldexp(x, 3) at x = 0.0 in float64
    actual: "1.0"
    expected: "8.0"
  - framework: jax
    versions: [0.10.2]
    findings: "output/float*/value"
    when: "subnormal"
    summary: "A subnormal number is handed back as it is, neither scaled nor flushed."
    input: "jax.numpy.ldexp(1e-38, 3) in float32"
    actual: "1e-38"
    expected: "8e-38"
