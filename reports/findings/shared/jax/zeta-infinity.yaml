summary: The zeta function gives NaN for a very large or infinite argument.
versions: [0.10.2]
operators:
  - op: polygamma
    findings: output/*/nan
    detail: Infinity gives NaN.
    input: jax.scipy.special.polygamma(1, x) at x = inf in float32
    actual: "nan"
    expected: "0.0"
  - op: zeta
    findings: [output/*/nan, grad/*/nan]
    detail: A very large or infinite argument gives NaN where the sum vanishes.
    input: jax.scipy.special.zeta(s, q) at s = 8388609.0, q = 128.00002 in float32
    actual: "nan"
    expected: "0.0"
