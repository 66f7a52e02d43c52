op: bessel_j1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: Beyond |x| = 5 the float64 result has an absolute error of up to about 4e-7.
    input: torch.special.bessel_j1(x) at x = 5.5 in float64
    actual: "-0.3414382146061456"
    expected: "-0.34143821542904335"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/nan
    summary: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of mindspore.ops.bessel_j1(x) at x = 0.0 in float64
    actual: "nan"
    expected: "0.0"
  - framework: jax
    versions: [0.10.2]
    findings: [output/*/nan, output/*/value]
    summary: The recurrence is never rescaled, so it overflows; in float32 for all |x| below about 3.5, in every dtype near 0.
    input: jax.scipy.special.bessel_jn(x, v=1)[1] at x = 1.0 in float32
    actual: "nan"
    expected: "0.44005057"
  - framework: jax
    versions: [0.10.2]
    findings: [grad*/*/nan, grad*/*/value, jvp/*/nan, jvp/*/value]
    summary: The derivatives of the unscaled recurrence leave the range even where its value is right.
    input: gradient of jax.scipy.special.bessel_jn(x, v=1)[1] at x = 5.0 in float32
    actual: "3.2131288"
    expected: "-0.11208094"
