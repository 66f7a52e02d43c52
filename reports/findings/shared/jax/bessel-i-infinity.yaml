summary: Infinity gives NaN.
versions: [0.10.2]
operators:
  - op: i0
    findings: output/*/nan
    input: jax.numpy.i0(x) at x = inf in float64
    actual: "nan"
    expected: "inf"
  - op: i1
    findings: output/*/nan
    input: jax.scipy.special.i1(x) at x = inf in float64
    actual: "nan"
    expected: "inf"
