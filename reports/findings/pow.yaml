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
    findings: grad/*complex*/value
    summary: The gradient conjugates a complex cotangent, which it should not.
    input: gradient by x of paddle.pow(x, y) at x = 0.5+1j, y = 2+0j in complex128, with cotangent 1j
    actual: "-2-1.0000000000000002j"
    expected: "2+1j"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/nan
    when: prim
    summary: >-
      Under decomposition (prim) the gradient by the exponent is NaN where the base is zero; eager mode gives 0.
    input: gradient by y of x ** y at x = 0, y = 8 in float32, in prim mode
    actual: "nan"
    expected: "0.0"
  - framework: jax
    versions: [0.10.2]
    findings: [output/float32/value, output/bfloat16/value, output/float64/value]
    summary: A subnormal base gives a finite number that is the power neither of it nor of zero.
    input: jax.numpy.power(x, y) at x = 1e-38, y = -0.75 in float32
    actual: "7.3430165e+33"
    expected: "3.1622777e+28"
  - framework: jax
    versions: [0.10.2]
    findings: [output/complex*/overflow, output/complex*/nan, grad/complex*/nan, grad2/complex*/nan, jvp/complex*/nan]
    summary: The modulus of x, or its power, overflows on the way to a complex result that is in range.
    input: jax.numpy.power(x, y) at x = 1000j, y = 15+50j in complex64
    actual: "-inf-infj"
    expected: "-1.4483709e+10-7.636913e+10j"
