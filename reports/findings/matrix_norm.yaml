op: matrix_norm
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float64/dtype", "grad/float64/value", "output/complex*/value", "grad/complex*/value", "grad2/complex*/value"]
    summary: For the norms 2, -2 and "nuc" the input is cast to float32, which drops digits and imaginary parts.
    input: mindspore.ops.matrix_norm([[0.1]], 2) in float64
    actual: "0.10000000149011612 in float32"
    expected: "0.1 in float64"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/complex*/dtype"
    summary: The norm of a complex matrix is complex.
    input: mindspore.ops.matrix_norm on complex64 shape [2, 4, 3]
    actual: complex64
    expected: float32
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad2/float*/value"
    summary: The second derivative treats the norm in its gradient as a constant.
    input: the gradient of the sum of the gradient of mindspore.ops.matrix_norm([[3, 4]])
    actual: "[[0.2, 0.2]]"
    expected: "[[0.032, -0.024]]"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/float64/value"
    summary: The gradient of the Frobenius norm adds 1e-12 to the norm.
    input: the gradient of paddle.linalg.matrix_norm([[1e-6]]) in float64
    actual: "0.999999000001004"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: An empty batch is refused.
    input: mindspore.ops.matrix_norm with ord=2, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/dtype, output/bfloat16/dtype]
    summary: The norms that need singular values give float32 for half types.
    input: "mindspore.ops.matrix_norm(a, ord='nuc', keepdims=True) with a = [[-2.1]] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
