op: isclose
defects:
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: The modulus of y overflows, which makes the tolerance infinite.
    input: jax.numpy.isclose(2.5+3.4028235e38j, 3.4028235e38+3.4028235e38j, rtol=0.3, atol=0.1) in complex64
    actual: "True"
    expected: "False"
