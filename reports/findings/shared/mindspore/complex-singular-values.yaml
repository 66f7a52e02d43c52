summary: The singular values of a complex matrix are complex.
versions: [2.10.0]
operators:
  - op: svd
    findings: "output/complex*/dtype"
    input: mindspore.ops.svd([[1], [0]]) in complex64
    actual: complex64
    expected: float32
  - op: svdvals
    findings: "output/complex*/dtype"
    input: mindspore.ops.svd([[0, -3], [4, 0], [0, 0]], compute_uv=False) in complex64
    actual: complex64
    expected: float32
