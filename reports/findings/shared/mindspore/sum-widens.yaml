summary: Products are summed with sum, which turns narrow integers into int64.
versions: [2.10.0]
operators:
  - op: bilinear
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    detail: Without a bias, narrow integers give int64.
    input: "mindspore.ops.bidense(x1, x2, weight) with x1 = [[1]] (uint8), x2 = [[3]] (uint8), weight = [[[1]]] (uint8)"
    actual: "dtype int64"
    expected: "dtype uint8"
  - op: vecdot
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    detail: Narrow integers give int64, where the Array API keeps their dtype.
    input: "mindspore.ops.vecdot(x, y, axis=-2) with x = [[8]] (uint8), y = [[0]] (uint8)"
    actual: "dtype int64"
    expected: "dtype uint8"
