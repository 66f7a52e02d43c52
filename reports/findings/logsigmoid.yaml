op: logsigmoid
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: -inf gives NaN.
    input: logsigmoid(x=[-inf]) in float32
    actual: "[nan]"
    expected: "[-inf]"
  - framework: jax
    versions: [0.10.2]
    findings: grad/complex*/value
    summary: >-
      The derivative subtracts the result, whose phase is wrapped, from the input, so a large imaginary part leaves a
      wrong phase.
    input: jax.grad(jax.nn.log_sigmoid, holomorphic=True)(x) at x = -100+1e10j in complex64
    actual: "0.87311965+0.48750603j"
    expected: "1.0+1.8e-44j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/nan
    summary: logaddexp doubles its larger operand, which overflows in the upper half of the range.
    input: jax.nn.log_sigmoid(x) at x = -0.75+3.4028235e38j in complex64
    actual: "nan+nanj"
    expected: "-1.1037733-0.37511023j"
