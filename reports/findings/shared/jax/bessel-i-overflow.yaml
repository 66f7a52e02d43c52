summary: exp(|x|) overflows on the way to a result that is in range.
versions: [0.10.2]
operators:
  - op: i0
    findings: output/*/overflow
    input: jax.numpy.i0(x) at x = 90.0 in float32
    actual: "inf"
    expected: "5.1392383e+37"
  - op: i1
    findings: output/*/overflow
    input: jax.scipy.special.i1(x) at x = 90.0 in float32
    actual: "inf"
    expected: "5.110607e+37"
