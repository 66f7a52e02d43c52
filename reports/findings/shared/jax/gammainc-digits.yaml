summary: For large a near x, the value and the gradient keep about three digits in float32.
versions: [0.10.2]
operators:
  - op: gammainc
    findings: [output/float32/value, grad/float32/value]
    input: jax.scipy.special.gammainc(a, x) at a = x = 3000.0 in float32
    actual: "0.50329244"
    expected: "0.5024279"
  - op: gammaincc
    findings: [output/float32/value, grad/float32/value, grad/bfloat16/value, jvp/float32/value]
    input: jax.scipy.special.gammaincc(a, x) at a = x = 3000.0 in float32
    actual: "0.49842885"
    expected: "0.4975721"
