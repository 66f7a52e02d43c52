op: asinh
defects:
  - framework: jax
    versions: [0.10.2]
    findings: grad/float*/precision
    summary: The gradient is zero where the square of x overflows.
    input: gradient of jax.numpy.arcsinh(x) at x = 4e24 in float32
    actual: "0.0"
    expected: "2.5e-25"
    link: https://github.com/jax-ml/jax/issues/40634
