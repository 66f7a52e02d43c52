op: count_nonzero
defects:
  - framework: jax
    versions: [0.10.2]
    findings: output/*/exception
    summary: A list of axes raises, although any sequence is documented and jax.numpy.sum takes one.
    input: jax.numpy.count_nonzero(x, axis=[0, 1]) at x = [[1, 1], [1, 1]] in float32
    actual: "ValueError: Non-hashable static arguments are not supported"
    expected: "4"
