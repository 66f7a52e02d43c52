op: rsqrt
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/complex*/value, jvp/complex*/value]
    summary: >-
      For complex input the backward pass of the gradient misplaces a conjugate, which spoils the second derivative and
      the JVP.
    input: second derivative of mindspore.ops.rsqrt(x) at x = 0.5+1j in complex128
    actual: "0.48269751851442627+0.2983234727271471j"
    expected: "-0.5282772892903734+0.20716393117525275j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex128/value
    summary: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.lax.rsqrt(x) at x = -4+5e-324j in complex128
    actual: "3.061616997868383e-17+0.5j"
    expected: "-0.5j"
