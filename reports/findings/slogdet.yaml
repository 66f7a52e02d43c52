op: slogdet
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/complex*/dtype"
    summary: The logarithm is complex, though the docstring says that it is real.
    input: mindspore.ops.slogdet([[1, 2], [3, 4]]) in complex64
    actual: complex64
    expected: float32
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/complex*/value"
    summary: The gradient leaves out the sign, which varies smoothly for complex matrices.
    input: slogdet/complex64/example.0cb4c9/2x2
    actual: "-1.6917462+0j"
    expected: "-1.6917462-2.5689263j"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/complex*/nan"
    summary: The sign of a singular complex matrix is NaN; the docstring says 0.
    input: paddle.linalg.slogdet([[1, 0], [3, 0]]) in complex64
    actual: nan+nanj
    expected: "0"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/overflow"
    summary: It takes the logarithm of the determinant, so it overflows where the determinant does.
    input: slogdet/float32/huge/2x4x4/a=invertible, whose entries are near 1e11
    actual: inf
    expected: "106.74713"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: The gradient of the sign is zero, though it varies smoothly for complex matrices.
    input: the gradient of paddle.linalg.slogdet(a)[0] at [[0.0409+0.618j]] in complex64
    actual: "0"
    expected: "1.60755-0.10639j"
