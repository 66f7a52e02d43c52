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
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arccosh(x) at x = -2-0j in complex128
    actual: "1.3169578969248166+3.141592653589793j"
    expected: "1.3169578969248166-3.141592653589793j"
  - framework: jax
    versions: [0.10.2]
    findings: [grad/complex*/value, grad2/complex*/value, jvp/complex*/value]
    summary: Where the real part is negative, the derivative has the wrong sign.
    input: derivative of jax.numpy.arccosh(x) at x = -2+1j in complex128
    actual: "0.40224793209535525+0.24860289393928922j"
    expected: "-0.40224793209535514-0.24860289393928922j"
