op: asinh
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/complex*/value, jvp/complex*/value]
    summary: >-
      For complex input the backward pass of the gradient misplaces a conjugate, which spoils the second derivative and
      the JVP.
    input: second derivative of mindspore.ops.asinh(x) at x = 0.5+1j in complex128
    actual: "0.2114722246906034-1.047197983192502j"
    expected: "-0.6793921903470043-0.8244818794331004j"
