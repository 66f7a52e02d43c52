summary: A q outside [0, 1] is silently taken for the nearest end.
versions: [0.10.2]
operators:
  - op: quantile
    findings: raises/*/accepted
    input: jax.numpy.quantile(x, 1.5, axis=-1)
    actual: "a result"
    expected: "an exception, or NaN"
  - op: nanquantile
    findings: raises/*/accepted
    input: jax.numpy.nanquantile(x, 1.5, axis=-1)
    actual: "a result"
    expected: "an exception, or NaN"
