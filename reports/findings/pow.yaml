op: pow
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/*/value
    summary: The mixed second derivative is zero where the exponent is zero.
    input: second derivative by x and y of torch.pow(x, y) at x = 2.0, y = 0.0 in float64
    actual: "0.0"
    expected: "0.5"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    summary: A Python number is rounded to float32 beside a tensor of double precision.
    input: paddle.pow(x, 0.1) at x = 3.0 in float64
    actual: "1.1161231758610648"
    expected: "1.1161231740339044"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*complex*/value
    summary: The gradient conjugates a complex cotangent, which it should not.
    input: gradient by x of paddle.pow(x, y) at x = 0.5+1j, y = 2+0j in complex128, with cotangent 1j
    actual: "-2-1.0000000000000002j"
    expected: "2+1j"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/nan
    summary: >-
      Under decomposition (prim) the gradient by the exponent is NaN where the base is zero; eager mode gives 0.
    input: gradient by y of x ** y at x = 0, y = 8 in float32, in prim mode
    actual: "nan"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    summary: A Python number is rounded to float32 beside a tensor of double precision.
    input: mindspore.ops.pow(x, 0.1) at x = 3.0 in float64
    actual: "1.1161231758610648"
    expected: "1.1161231740339044"
