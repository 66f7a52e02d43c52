op: i0
defects:
  - framework: jax
    versions: [0.10.2]
    findings: "grad/*/value"
    summary: "The gradient of jax.scipy.special.i0 at zero is 1, where the function is even."
    input: "jax.grad(jax.scipy.special.i0)(0.0)"
    actual: "1.0"
    expected: "0.0"
  - framework: jax
    versions: [0.10.2]
    findings: "grad2/*/value"
    summary: "The second derivative of jax.numpy.i0 at zero is 0."
    input: "jax.grad(jax.grad(jax.numpy.i0))(0.0)"
    actual: "0.0"
    expected: "0.5"
