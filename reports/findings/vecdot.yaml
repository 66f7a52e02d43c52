op: vecdot
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int32/dtype
    summary: Narrow integers give int64, where the Array API keeps their dtype.
    input: "paddle.linalg.vecdot(x, y, axis=-1) with x = [[5]] (int32), y = [[1]] (int32)"
    actual: "dtype int64"
    expected: "dtype int32"
