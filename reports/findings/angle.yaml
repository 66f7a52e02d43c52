op: angle
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    when: prim
    summary: In prim mode the gradient of complex input is zero.
    input: case angle/complex64/grid/131, at x = 0.5+0j
    actual: "0"
    expected: "2.9098434j"
  - framework: jax
    versions: [0.10.2]
    findings: output/*float*/dtype
    summary: A real tensor without axes gives float64, where one with axes keeps its dtype.
    input: jax.numpy.angle(x) with x of shape [] in float32
    actual: "float64"
    expected: "float32"
  - framework: jax
    versions: [0.10.2]
    findings: "output/complex128/value"
    when: "subnormal"
    summary: "Of two subnormal parts, the larger can be taken for zero and the smaller not."
    input: "jax.numpy.angle(2.225073858507201e-308+5e-324j)"
    actual: "1.5707963267948966"
    expected: "2.2204460492503136e-16"
