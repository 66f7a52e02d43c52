op: acos
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: For complex input the second derivative lacks a conjugate.
    input: second derivative of paddle.acos(x) at x = 0.5+1j in complex128
    actual: "0.12107649670347738-0.37148165072455286j"
    expected: "0.12107649670347742+0.37148165072455275j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: On a branch cut the sign of a zero part is ignored, though the docstring promises NumPy's convention.
    input: jax.numpy.arccos(x) at x = 2-0j in complex128
    actual: "-1.3169578969248166j"
    expected: "1.3169578969248166j"
