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
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arcsinh(x) at x = -0+2j in complex128
    actual: "1.3169578969248166+1.5707963267948966j"
    expected: "-1.3169578969248166+1.5707963267948966j"
  - framework: jax
    versions: [0.10.2]
    findings: grad/float*/precision
    summary: The gradient is zero where the square of x overflows.
    input: gradient of jax.numpy.arcsinh(x) at x = 4e24 in float32
    actual: "0.0"
    expected: "2.5e-25"
    link: https://github.com/jax-ml/jax/issues/40634
