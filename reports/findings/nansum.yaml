op: nansum
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    summary: Narrow integers keep their dtype, while sum gives int64.
    input: "mindspore.ops.nansum(x, None, True) with x = 7 (uint8)"
    actual: "dtype uint8"
    expected: "dtype int64"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/bool/value"
    when: "empty"
    summary: "The sum of no booleans is whatever its memory held."
    input: "mindspore.ops.nansum(x, -1) with boolean x of shape [2, 0]"
    actual: "4602858937994190848"
    expected: "0"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/exception"
    when: "prim"
    summary: "Under decomposition, the gradient raises when dtype= differs from the input's."
    input: "the gradient of paddle.nansum(x, axis=-1, dtype=float64) with x in float32"
    actual: "ValueError about the type of data"
    expected: "ones, and zeros at the NaNs"
  - framework: paddle
    versions: [3.3.1]
    findings: "jvp/*/dtype"
    when: "dtype"
    summary: "The forward derivative ignores dtype=."
    input: "the jvp of paddle.nansum(x, axis=-1, dtype=float64) with x in float32"
    actual: "dtype float32"
    expected: "dtype float64"
