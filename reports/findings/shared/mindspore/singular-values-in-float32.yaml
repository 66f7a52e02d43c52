summary: The matrix norms that need singular values cast their input to float32.
versions: [2.10.0]
operators:
  - op: cond
    findings: ["output/float64/dtype", "grad/float64/value"]
    detail: Singular values are computed in float32, whatever the dtype.
    input: mindspore.ops.cond([[1, 2], [3, 4]], 2) in float64
    actual: "14.93303108215332 in float32"
    expected: "14.933034373659254 in float64"
  - op: cond
    findings: jvp/float64/dtype
    detail: The forward derivative of float64 input is float32, as the result is.
    input: "jvp of cond(a, p=2) with a of shape [2, 3, 3] in float64"
    actual: "float32"
    expected: "float64"
  - op: matrix_norm
    findings: ["output/float64/dtype", "grad/float64/value", "output/complex*/value", "grad/complex*/value", "grad2/complex*/value"]
    detail: For the norms 2, -2 and "nuc" the input is cast to float32, which drops digits and imaginary parts.
    input: mindspore.ops.matrix_norm([[0.1]], 2) in float64
    actual: "0.10000000149011612 in float32"
    expected: "0.1 in float64"
  - op: matrix_norm
    findings: [output/float16/dtype, output/bfloat16/dtype]
    detail: The norms that need singular values give float32 for half types.
    input: "mindspore.ops.matrix_norm(a, ord='nuc', keepdims=True) with a = [[-2.1]] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
