op: divide
defects:
  - framework: jax
    versions: [0.10.2]
    findings: [grad/float32/value, grad/bfloat16/value]
    summary: The gradient by y goes through 1 / y^2, which underflows before x multiplies it.
    input: gradient by y of jax.numpy.divide(x, y) at x = 1e30, y = 1e19 in float32
    actual: "-0.0"
    expected: "-1e-08"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: The scaled denominator overflows when both parts of y are near the largest number.
    input: jax.numpy.divide(x, y) at x = 2e38+0j, y = 2e38+2e38j in complex64
    actual: "-0j"
    expected: "0.5-0.5j"
