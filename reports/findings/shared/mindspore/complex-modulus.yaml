summary: The modulus of a complex number is returned as a complex number.
versions: [2.10.0]
operators:
  - op: abs
    findings: output/complex*/dtype
    input: mindspore.ops.abs([3+4j]) in complex64
    actual: "5+0j, of dtype complex64"
    expected: "5, of dtype float32"
  - op: dist
    findings: [output/complex64/dtype, output/complex128/dtype]
    detail: The distance between complex scalars is complex.
    input: "mindspore.ops.dist(x, y, 2) with x = 3.0+2.0j (complex64), y = -1.0+2.0j (complex64)"
    actual: "dtype complex64"
    expected: "dtype float32"
  - op: matrix_norm
    findings: "output/complex*/dtype"
    detail: The norm of a complex matrix is complex.
    input: mindspore.ops.matrix_norm on complex64 shape [2, 4, 3]
    actual: complex64
    expected: float32
