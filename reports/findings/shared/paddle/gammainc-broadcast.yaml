summary: "Operands of different shapes are neither broadcast nor refused: the result holds arbitrary numbers."
versions: [3.3.1]
operators:
  - op: gammainc
    findings: [output/float*/value, grad/float*/value]
    when: [ordinary, example, real_size]
    input: paddle.gammainc(a[:1].clone(), x) at a = 2.0, x = 1.0 in float32, the last of 19 copies
    actual: "1.0"
    expected: "0.26424113"
  - op: gammaincc
    findings: [output/float*/value, grad/float*/value]
    when: [ordinary, example, real_size]
    input: paddle.gammaincc(a[:1].clone(), x) at a = 2.0, x = 1.0 in float32, the last of 19 copies
    actual: "0.0"
    expected: "0.7357589"
