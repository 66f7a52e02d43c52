op: logaddexp
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: Two infinities of one sign give NaN.
    input: paddle.logaddexp(x, y) at x = -inf, y = -inf in float32
    actual: "nan"
    expected: "-inf"
