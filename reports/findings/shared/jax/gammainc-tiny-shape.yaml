summary: With the least normal number as a, the result is the other end of [0, 1].
versions: [0.10.2]
operators:
  - op: gammainc
    findings: output/*/value
    input: jax.scipy.special.gammainc(a, x) at a = 2.2250738585072014e-308, x = 1e-12 in float64
    actual: "0.0"
    expected: "1.0"
  - op: gammaincc
    findings: output/*/value
    input: jax.scipy.special.gammaincc(a, x) at a = 2.2250738585072014e-308, x = 1e-12 in float64
    actual: "1.0"
    expected: "6.0e-307"
