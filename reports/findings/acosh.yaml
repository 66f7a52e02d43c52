op: acosh
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: The gradient has the wrong sign in the left half-plane.
    input: gradient of paddle.acosh(x) at x = -0.5-1j in complex128
    actual: "0.18078952899380407+0.6807746209745427j"
    expected: "-0.18078952899380407-0.6807746209745427j"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/complex*/value, jvp/complex*/value]
    summary: >-
      For complex input the backward pass of the gradient misplaces a conjugate, which spoils the second derivative and
      the JVP.
    input: second derivative of mindspore.ops.acosh(x) at x = 0.5+1j in complex128
    actual: "0.2929104352200765-0.2585761238363108j"
    expected: "0.37148165072455275-0.12107649670347742j"
