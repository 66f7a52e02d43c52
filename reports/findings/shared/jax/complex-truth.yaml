summary: Only the real part is tested, so a purely imaginary number counts as zero.
versions: [0.10.2]
operators:
  - op: all
    findings: output/complex*/value
    input: jax.numpy.all(x) at x = [1j] in complex64
    actual: "False"
    expected: "True"
  - op: any
    findings: output/complex*/value
    input: jax.numpy.any(x) at x = [1j] in complex64
    actual: "False"
    expected: "True"
