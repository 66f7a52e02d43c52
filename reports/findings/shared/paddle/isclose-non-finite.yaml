summary: isclose does not treat infinities and NaN apart.
versions: [3.3.1]
operators:
  - op: isclose
    findings: [output/float*/value, output/complex*/value]
    detail: Every number is close to an infinite y, or to one whose modulus overflows.
    input: paddle.isclose([1, -inf], [inf, inf]) in float32
    actual: "[True, True]"
    expected: "[False, False]"
  - op: isclose
    findings: output/complex*/value
    detail: A complex NaN is close to everything.
    input: paddle.isclose([nan+2.5j], [2.5]) in complex64
    actual: "True"
    expected: "False"
