summary: A real part of -inf gives NaN if the imaginary part is infinite, where C99 gives exp the value 0.
versions: [0.10.2]
operators:
  - op: exp
    findings: output/complex*/nan
    input: jax.numpy.exp(x) at x = -inf+infj in complex128
    actual: "nan+nanj"
    expected: "0j"
  - op: exp2
    findings: output/complex*/nan
    detail: A real part of -inf gives NaN.
    input: jax.numpy.exp2(x) at x = -inf+0j in complex128
    actual: "nan+nanj"
    expected: "0j"
  - op: expm1
    findings: output/complex*/nan
    input: jax.numpy.expm1(x) at x = -inf+infj in complex128
    actual: "nan+nanj"
    expected: "-1+0j"
