summary: sinc is computed as a quotient whose parts leave the dtype's range.
versions: [0.10.2]
operators:
  - op: sinc
    findings: output/*float*/nan
    detail: Where pi x overflows, the result is NaN.
    input: jax.numpy.sinc(x) at x = 3.4028235e38 in float32
    actual: "nan"
    expected: "0.0"
  - op: sinc
    findings: output/complex*/nan
    detail: The sine overflows on the way to a result that is in range.
    input: jax.numpy.sinc(x) at x = -34.549973+28.766384j in complex64
    actual: "nan+infj"
    expected: "4.1312216e+36+4.715053e+36j"
