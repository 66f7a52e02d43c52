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
