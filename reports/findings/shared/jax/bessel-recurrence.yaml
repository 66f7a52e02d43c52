summary: The recurrence of bessel_jn is never rescaled.
versions: [0.10.2]
operators:
  - op: bessel_j0
    findings: [output/*/nan, output/*/value, output/*/overflow]
    detail: The recurrence is never rescaled, so it overflows; in float32 for all |x| below about 3.5, in every dtype near 0.
    input: jax.scipy.special.bessel_jn(x, v=1)[0] at x = 1.0 in float32
    actual: "nan"
    expected: "0.7651977"
  - op: bessel_j0
    findings: [grad*/*/nan, grad*/*/value, jvp/*/nan, jvp/*/value]
    detail: The derivatives of the unscaled recurrence leave the range even where its value is right.
    input: gradient of jax.scipy.special.bessel_jn(x, v=1)[0] at x = 5.0 in float32
    actual: "2.1303391"
    expected: "0.32757914"
  - op: bessel_j1
    findings: [output/*/nan, output/*/value, output/*/overflow]
    detail: The recurrence is never rescaled, so it overflows; in float32 for all |x| below about 3.5, in every dtype near 0.
    input: jax.scipy.special.bessel_jn(x, v=1)[1] at x = 1.0 in float32
    actual: "nan"
    expected: "0.44005057"
  - op: bessel_j1
    findings: [grad*/*/nan, grad*/*/value, jvp/*/nan, jvp/*/value]
    detail: The derivatives of the unscaled recurrence leave the range even where its value is right.
    input: gradient of jax.scipy.special.bessel_jn(x, v=1)[1] at x = 5.0 in float32
    actual: "3.2131288"
    expected: "-0.11208094"
