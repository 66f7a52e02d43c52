op: atan
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/complex*/value, jvp/complex*/value]
    summary: >-
      For complex input the backward pass of the gradient misplaces a conjugate, which spoils the second derivative and
      the JVP.
    input: second derivative of mindspore.ops.atan(x) at x = 0.5+1j in complex128
    actual: "1.7162629757785468+1.217993079584775j"
    expected: "-0.05536332179930796-2.1038062283737022j"
