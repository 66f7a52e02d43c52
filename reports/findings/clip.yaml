op: clip
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: In prim mode a NaN in x becomes a bound. Eager mode keeps it.
    input: paddle.clip([nan], min=1, max=4) in float32
    actual: "4"
    expected: "nan"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/overflow
    summary: A bound that is left out is the largest finite number, so an infinity is clipped.
    input: paddle.clip([inf], min=1) in float32
    actual: "3.4028235e+38"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/value, output/int64/value]
    summary: An upper bound that is left out lies below the largest integer.
    input: paddle.clip([2147483647], min=1) in int32
    actual: "2147483519"
    expected: "2147483647"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A NaN in x becomes a bound.
    input: mindspore.ops.clamp([nan], 1, 4) in float32
    actual: "1"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: The bounds are rounded to float32, though the tensor is float64.
    input: mindspore.ops.clamp([2], 1, 1.7) in float64
    actual: "1.7000000476837158"
    expected: "1.7"
