op: vecdot
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float*/value"
    summary: A product over an empty axis is uninitialised memory, not zero.
    input: mindspore.ops.vecdot on two float32 tensors of shape [2, 3, 0]
    actual: "1.0 in one element"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/complex*/exception"
    summary: Empty complex tensors raise an internal error.
    input: mindspore.ops.vecdot on complex64 shapes [0, 3]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
  - framework: paddle
    versions: [3.3.1]
    findings: "grad2/complex*/value"
    summary: The complex second derivative is wrong.
    input: vecdot/complex64/ordinary/2x3x5+2x3x5
    actual: "2.1173038-0.16771716j"
    expected: "-1.3494387+1.6401584j"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    summary: Narrow integers give int64, where the Array API keeps their dtype.
    input: "mindspore.ops.vecdot(x, y, axis=-2) with x = [[8]] (uint8), y = [[0]] (uint8)"
    actual: "dtype int64"
    expected: "dtype uint8"
  - framework: paddle
    versions: [3.3.1]
    findings: output/int32/dtype
    summary: Narrow integers give int64, where the Array API keeps their dtype.
    input: "paddle.linalg.vecdot(x, y, axis=-1) with x = [[5]] (int32), y = [[1]] (int32)"
    actual: "dtype int64"
    expected: "dtype int32"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int64/value
    summary: int64 results keep only 53 bits.
    input: "mindspore.ops.vecdot(x, y, axis=-1) with x = [[516115712, 487344769]] (int64), y = [[267173309, 208283859]] (int64)"
    actual: "239398391752714560"
    expected: "239398391752714579"
