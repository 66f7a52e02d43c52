op: not_equal
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*float*/value, output/complex*/value]
    summary: Numbers less than about 1e-15 apart count as equal.
    input: paddle.not_equal([1e-16], [0]) in float32
    actual: "False"
    expected: "True"
