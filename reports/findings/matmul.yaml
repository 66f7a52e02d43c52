op: matmul
defects:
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
    findings: grad/*+*/dtype
    summary: In a static graph, the gradient by the real operand of a mixed product is complex.
    input: the gradient of paddle.matmul(x, y), in case matmul/complex128+float64/ordinary/2x4x4+4x4
    actual: dtype complex128
    expected: dtype float64
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/complex*/value", "grad/complex*/value", "grad2/complex*/value"]
    when: transposed
    summary: BatchMatMul conjugates an operand that it transposes.
    input: mindspore.ops.BatchMatMul(transpose_a=True)([[[1j]]], [[[1]]])
    actual: "-1j"
    expected: "1j"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/exception"
    when: transposed
    summary: The product takes a vector to be its own transpose, but beside a batch its gradient raises.
    input: the gradient by y of paddle.matmul(x, y, True, True) with shapes [2, 5, 3] and [5]
    actual: "RuntimeError: Tensor's dimension is out of bound"
    expected: "shape [5]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/complex*/value"
    when: "transposed"
    summary: "With transposed complex operands, the forward derivative comes out conjugated."
    input: "the jvp of mindspore.ops.BatchMatMul(True, True)(x, y) in complex64"
    actual: "0.66611767+24.34376j"
    expected: "0.6661166-24.34376j"
