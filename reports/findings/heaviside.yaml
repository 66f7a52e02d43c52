op: heaviside
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float32/value, grad/float32/value]
    summary: In prim mode a tiny x counts as zero, as it does for paddle.equal.
    input: paddle.heaviside([9.0415375e-23], [4.793782e37]) in float32
    actual: "4.793782e+37"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/value, output/float64/value]
    summary: A tiny x counts as zero.
    input: mindspore.ops.heaviside([-2.1066775e-24], [5.8190136]) in float32
    actual: "5.8190136"
    expected: "0"
