op: all
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/value
    summary: A complex number whose real part is zero counts as false.
    input: mindspore.ops.all([1j, 1]) in complex64
    actual: "False"
    expected: "True"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex64/value
    summary: Only the real part is tested, so a purely imaginary number counts as zero.
    input: jax.numpy.all(x) at x = [1j] in complex64
    actual: "False"
    expected: "True"
