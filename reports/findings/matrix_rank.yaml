op: matrix_rank
defects:
  - framework: jax
    versions: [0.10.2]
    findings: output/*/value
    summary: rtol is taken as an absolute threshold, although the docstring multiplies it by the largest singular value.
    input: jax.numpy.linalg.matrix_rank(a, rtol=0.1) at a = [[100, 0], [0, 1]] in float32
    actual: "2"
    expected: "1"
    link: https://github.com/jax-ml/jax/issues/28618
