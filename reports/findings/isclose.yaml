op: isclose
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/value, output/complex*/value]
    summary: Every number is close to an infinite y, or to one whose modulus overflows.
    input: paddle.isclose([1, -inf], [inf, inf]) in float32
    actual: "[True, True]"
    expected: "[False, False]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/value
    summary: A complex NaN is close to everything.
    input: paddle.isclose([nan+2.5j], [2.5]) in complex64
    actual: "True"
    expected: "False"
