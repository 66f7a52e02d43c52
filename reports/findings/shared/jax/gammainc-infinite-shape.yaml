summary: An infinite a gives NaN.
versions: [0.10.2]
operators:
  - op: gammainc
    findings: output/*/nan
    input: jax.scipy.special.gammainc(a, x) at a = inf, x = 2.5 in float64
    actual: "nan"
    expected: "0.0"
  - op: gammaincc
    findings: output/*/nan
    input: jax.scipy.special.gammaincc(a, x) at a = inf, x = 2.5 in float64
    actual: "nan"
    expected: "1.0"
