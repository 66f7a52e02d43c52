summary: atan2 of a subnormal y can have the wrong sign, which puts a complex number on the wrong side of a cut.
versions: [0.10.2]
operators:
  - op: atan2
    findings: output/float64/value
    detail: A subnormal y can give an angle that fits neither y nor zero, even one of the wrong sign.
    input: jax.numpy.arctan2(y, x) at y = 5e-324, x = -1.0 in float64
    actual: "-3.141592653589793"
    expected: "3.141592653589793"
  - op: log
    findings: output/complex128/value
    detail: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log(x) at x = -1+5e-324j in complex128
    actual: "-3.141592653589793j"
    expected: "3.141592653589793j"
  - op: log10
    findings: output/complex128/value
    detail: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log10(x) at x = -1+5e-324j in complex128
    actual: "-1.3643763538418412j"
    expected: "1.3643763538418412j"
  - op: log1p
    findings: output/complex128/value
    detail: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log1p(x) at x = -2+5e-324j in complex128
    actual: "-3.141592653589793j"
    expected: "3.141592653589793j"
  - op: log2
    findings: output/complex128/value
    detail: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log2(x) at x = -1+5e-324j in complex128
    actual: "-4.532360141827193j"
    expected: "4.532360141827193j"
  - op: pow
    findings: output/complex128/value
    detail: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.power(x, y) at x = -1+5e-324j, y = 0.5+0j in complex128
    actual: "6.123233995736766e-17-1j"
    expected: "1j"
  - op: rsqrt
    findings: output/complex128/value
    detail: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.lax.rsqrt(x) at x = -4+5e-324j in complex128
    actual: "3.061616997868383e-17+0.5j"
    expected: "-0.5j"
