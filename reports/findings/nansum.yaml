op: nansum
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    summary: Narrow integers keep their dtype, while sum gives int64.
    input: "mindspore.ops.nansum(x, None, True) with x = 7 (uint8)"
    actual: "dtype uint8"
    expected: "dtype int64"
