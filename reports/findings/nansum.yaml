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
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    summary: Narrow integers keep their dtype, while sum gives int64.
    input: "mindspore.ops.nansum(x, None, True) with x = 7 (uint8)"
    actual: "dtype uint8"
    expected: "dtype int64"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int64/value
    summary: int64 is summed as floating-point numbers, which keep 53 bits and do not wrap.
    input: "mindspore.ops.nansum(x, -1, False) with x = [[[-5099093676787285222, -8419724639233441597]]] (int64)"
    actual: "-9223372036854775808"
    expected: "4927925757688824797"
