summary: For 0-d tensors p is ignored, which is wrong for p = 0.
versions: [2.10.0]
operators:
  - op: dist
    findings: [output/float32/value, grad/float32/value]
    when: "0d"
    input: mindspore.ops.dist(3, 0.5, 0) in float32
    actual: "2.5"
    expected: "1"
  - op: dist
    findings: grad/complex64/value
    when: "0d"
    detail: For p = 0 the gradient by a complex scalar is not zero.
    input: "the gradient by x of mindspore.ops.dist(x, y, 0) with x = 1.0+1.0j (complex64), y = 3.0+1.0j (complex64)"
    actual: "-1.0+0.0j"
    expected: "0.0+0.0j"
