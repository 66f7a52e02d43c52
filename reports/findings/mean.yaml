op: mean
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/exception
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.mean(x, 0) with x of shape [2, 0]
    actual: "RuntimeError: For 'Tile', fast stride can not be equal to 0"
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.mean(x) with x of shape [2, 0] in float32
    actual: "inf"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float16/value"
    summary: In float16 the gradient of a mean over more than 65,504 elements is zero.
    input: the gradient of mindspore.ops.mean(x) at 65,603 zeros in float16
    actual: "0"
    expected: "1.524e-05"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype, output/int64/dtype]
    summary: The mean of integers has their dtype, and so loses its fraction.
    input: "mindspore.ops.mean(x, None, True) with x = 7 (uint8)"
    actual: "dtype uint8"
    expected: "dtype float32"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/bool/dtype, output/int32/dtype, output/int64/dtype]
    summary: The mean of integers has their dtype, and so loses its fraction.
    input: "paddle.mean(x, axis=None, keepdim=False) with x = -1 (int32)"
    actual: "dtype int32"
    expected: "dtype float32"
