op: asin
defects:
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arcsin(x) at x = 2-0j in complex128
    actual: "1.5707963267948966+1.3169578969248166j"
    expected: "1.5707963267948966-1.3169578969248166j"
