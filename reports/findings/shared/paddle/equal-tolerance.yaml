summary: Numbers less than about 1e-15 apart count as equal.
versions: [3.3.1]
operators:
  - op: equal
    findings: [output/*float*/value, output/complex*/value]
    input: paddle.equal([1e-16], [0]) in float32
    actual: "True"
    expected: "False"
  - op: heaviside
    findings: [output/float32/value, grad/float32/value]
    when: prim
    detail: In prim mode a tiny x counts as zero, as it does for paddle.equal.
    input: paddle.heaviside([9.0415375e-23], [4.793782e37]) in float32
    actual: "4.793782e+37"
    expected: "1"
  - op: isreal
    findings: output/complex*/value
    detail: An imaginary part below about 1e-15 counts as zero.
    input: paddle.isreal([1e-16j]) in complex64
    actual: "True"
    expected: "False"
  - op: leaky_relu
    findings: grad/float32/value
    when: prim
    detail: >-
      Under decomposition, an input within about 1e-15 of the kink counts as a tie and gets the mean of the two slopes.
    input: the gradient of leaky_relu(x=[-1e-17], negative_slope=0.25) in float32, in mode prim
    actual: "[0.875]"
    expected: "[0.25]"
  - op: max
    findings: grad/float*/value
    when: prim
    detail: The decomposed gradient takes small elements for ties.
    input: the gradient of paddle.max(x) at [1e-20, 2e-20, -1] in float32, in prim mode
    actual: "[0.5, 0.5, 0]"
    expected: "[0, 1, 0]"
  - op: maximum
    findings: grad/float32/value
    when: prim
    detail: In prim mode two tiny numbers count as tied, as they do for paddle.equal.
    input: case maximum/float32/wide/67+67, by x at x = 1.9051027e-32, y = 1.0206744e-25
    actual: "0.6359148"
    expected: "0"
  - op: minimum
    findings: grad/float32/value
    when: prim
    detail: In prim mode two tiny numbers count as tied, as they do for paddle.equal.
    input: case minimum/float32/wide/67+67, by x at x = 3.5956826e-33, y = 1.3593442e-33
    actual: "0.61642736"
    expected: "0"
  - op: not_equal
    findings: [output/*float*/value, output/complex*/value]
    input: paddle.not_equal([1e-16], [0]) in float32
    actual: "False"
    expected: "True"
  - op: relu
    findings: grad/float32/value
    when: prim
    detail: >-
      Under decomposition, an input within about 1e-15 of the kink counts as a tie and gets the mean of the two slopes.
    input: the gradient of relu(x=[-1e-17, -1e-14, -1e-10]) in float32, in mode prim
    actual: "[0.5, 0.0, 0.0]"
    expected: "[0.0, 0.0, 0.0]"
  - op: relu6
    findings: grad/float32/value
    when: prim
    detail: >-
      Under decomposition, an input within about 1e-15 of the kink counts as a tie and gets the mean of the two slopes.
    input: the gradient of relu6(x=[-1e-17]) in float32, in mode prim
    actual: "[0.5]"
    expected: "[0.0]"
