summary: For an empty tensor, dtype= is ignored.
versions: [3.3.1]
operators:
  - op: nansum
    findings: [output/int32/dtype, output/int64/dtype, output/float32/dtype, output/float64/dtype]
    when: empty
    input: "paddle.nansum(x, axis=-1, keepdim=False, dtype=float32) with x = [] of shape [2, 0] (int32)"
    actual: "dtype int32"
    expected: "dtype float32"
  - op: sum
    findings: [output/bool/dtype, output/int32/dtype, output/int64/dtype, output/float32/dtype, output/float64/dtype]
    when: empty
    input: "paddle.sum(x, axis=-1, keepdim=False, dtype=float32) with x = [] of shape [2, 0] (int32)"
    actual: "dtype int32"
    expected: "dtype float32"
