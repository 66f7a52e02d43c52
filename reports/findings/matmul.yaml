op: matmul
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/*/value", "output/*/nan"]
    summary: A product over an empty axis is uninitialised memory, not zero.
    input: mindspore.ops.matmul on int32 shapes [2, 3, 0] and [2, 0, 4]
    actual: "-1070215216"
    expected: "0"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad2/complex*/value"
    summary: The second derivative of a complex matrix product is wrongly conjugated.
    input: paddle.matmul([[1j]], [[2+1j]]) with the cotangent -1j and the tangent 1j for y, by x
    actual: "1"
    expected: "-1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad2/*/value"
    summary: The second derivative is silently zero.
    input: the derivative by y of the gradient by x of mindspore.ops.matmul([[2]], [[3]])
    actual: "0"
    expected: "1"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/int*/crash", "output/int*/shape"]
    summary: An integer product that broadcasts both batches gets too small a result, and corrupts the heap.
    input: paddle.matmul on int32 ones of shapes [2, 1, 3, 4] and [3, 4, 2]
    actual: "SIGABRT, free(): invalid next size"
    expected: "4 in every element"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/exception"
    summary: The gradient raises where both batches broadcast and the ranks differ.
    input: the gradient of paddle.matmul on shapes [2, 1, 1, 1] and [3, 1, 1]
    actual: "ValueError: Input dimension size should be equal to 2, but received dimension size is 3"
    expected: the gradients
  - framework: paddle
    versions: [3.3.1]
    findings: "output/int64/value"
    summary: An int64 product keeps only 53 bits.
    input: paddle.matmul([[9007199254740993, 2]], [[1], [1]]) in int64
    actual: "9007199254740992"
    expected: "9007199254740995"
  - framework: paddle
    versions: [3.3.1]
    findings: output/int32/value
    summary: An int32 product keeps only 24 bits.
    input: paddle.matmul(x, y) at x = [[4921]], y = [[7481]] in int32
    actual: "36814000"
    expected: "36814001"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/exception
    summary: The gradient of a product with a batch of one and an inner length of one raises.
    input: the gradient of mindspore.ops.matmul(x, y), in case matmul/float32/ordinary/1x3x1+1x1x4
    actual: "RuntimeError: For 'MatMulExt' op, shape1[-1] must be equal to shape2[-2], but got 3 and 12."
    expected: a result
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*+*/dtype
    summary: In a static graph, the gradient by the real operand of a mixed product is complex.
    input: the gradient of paddle.matmul(x, y), in case matmul/complex128+float64/ordinary/2x4x4+4x4
    actual: dtype complex128
    expected: dtype float64
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/complex*/value", "grad/complex*/value", "grad2/complex*/value"]
    summary: BatchMatMul conjugates an operand that it transposes.
    input: mindspore.ops.BatchMatMul(transpose_a=True)([[[1j]]], [[[1]]])
    actual: "-1j"
    expected: "1j"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/exception"
    summary: The product takes a vector to be its own transpose, but beside a batch its gradient raises.
    input: the gradient by y of paddle.matmul(x, y, True, True) with shapes [2, 5, 3] and [5]
    actual: "RuntimeError: Tensor's dimension is out of bound"
    expected: "shape [5]"
