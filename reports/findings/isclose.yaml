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
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: The modulus of y overflows, which makes the tolerance infinite.
    input: jax.numpy.isclose(2.5+3.4028235e38j, 3.4028235e38+3.4028235e38j, rtol=0.3, atol=0.1) in complex64
    actual: "True"
    expected: "False"
