op: remainder
defects:
  - framework: jax
    versions: [0.10.2]
    findings: [output/bfloat16/value, output/float32/value, output/float64/value]
    summary: A subnormal truncated remainder is taken for zero, so y is not added and the result has the wrong sign.
    input: jax.numpy.remainder(x, y) at x = 1.7976931348623157e308, y = -3.337610787760802e-308 in float64
    actual: "1.1125369292536007e-308"
    expected: "-2.2250738585072014e-308"
  - framework: torch
    versions: [2.13.0]
    findings: ["output/*float*/value", "output/*float*/nan", "output/*float*/overflow"]
    when: "compile"
    summary: >-
      Inductor computes x - y floor(x / y), which loses the digits of a large quotient and gives NaN for an infinite y.
    input: "torch.compile(torch.remainder) on 32 copies of 1e10 and of 3 in float32"
    actual: "0.0"
    expected: "1.0"
