summary: A list of axes raises, although any sequence is documented and jax.numpy.sum takes one.
versions: [0.10.2]
operators:
  - op: count_nonzero
    findings: output/*/exception
    input: jax.numpy.count_nonzero(x, axis=[0, 1]) at x = [[1, 1], [1, 1]] in float32
    actual: "ValueError: Non-hashable static arguments are not supported"
    expected: "4"
  - op: nansum
    findings: output/*/exception
    input: jax.numpy.nansum(x, axis=[0, 1]) at x = [[1, 1], [1, 1]] in float32
    actual: "ValueError: Non-hashable static arguments are not supported"
    expected: "4.0"
