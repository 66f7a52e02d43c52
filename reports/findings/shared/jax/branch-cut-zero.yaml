summary: On a branch cut the sign of a zero part is ignored.
versions: [0.10.2]
operators:
  - op: acos
    findings: output/complex*/value
    detail: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arccos(x) at x = 2-0j in complex128
    actual: "-1.3169578969248166j"
    expected: "1.3169578969248166j"
  - op: acosh
    findings: output/complex*/value
    detail: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arccosh(x) at x = -2-0j in complex128
    actual: "1.3169578969248166+3.141592653589793j"
    expected: "1.3169578969248166-3.141592653589793j"
  - op: asin
    findings: output/complex*/value
    detail: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arcsin(x) at x = 2-0j in complex128
    actual: "1.5707963267948966+1.3169578969248166j"
    expected: "1.5707963267948966-1.3169578969248166j"
  - op: asinh
    findings: output/complex*/value
    detail: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arcsinh(x) at x = -0+2j in complex128
    actual: "1.3169578969248166+1.5707963267948966j"
    expected: "-1.3169578969248166+1.5707963267948966j"
  - op: sqrt
    findings: output/complex*/value
    detail: On the branch cut the sign of a zero imaginary part is ignored.
    input: jax.numpy.sqrt(x) at x = -4-0j in complex128
    actual: "2j"
    expected: "-2j"
