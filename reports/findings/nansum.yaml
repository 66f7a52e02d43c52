op: nansum
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.nansum(x, -1) with x of shape [2, 0] in float64
    actual: "0.0006107097710363404 in one element"
    expected: "[0, 0]"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/exception
    summary: A list of axes raises, although any sequence is documented and jax.numpy.sum takes one.
    input: jax.numpy.nansum(x, axis=[0, 1]) at x = [[1, 1], [1, 1]] in float32
    actual: "ValueError: Non-hashable static arguments are not supported"
    expected: "4.0"
