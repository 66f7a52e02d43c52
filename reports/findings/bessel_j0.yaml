op: bessel_j0
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: Beyond |x| = 5 the float64 result has an absolute error of up to about 4e-7.
    input: torch.special.bessel_j0(x) at x = 5.5 in float64
    actual: "-0.006844032739174986"
    expected: "-0.006843869417819197"
  - framework: jax
    versions: [0.10.2]
    findings: [output/*/nan, output/*/value]
    summary: The recurrence is never rescaled, so it overflows; in float32 for all |x| below about 3.5, in every dtype near 0.
    input: jax.scipy.special.bessel_jn(x, v=1)[0] at x = 1.0 in float32
    actual: "nan"
    expected: "0.7651977"
  - framework: jax
    versions: [0.10.2]
    findings: [grad*/*/nan, grad*/*/value, jvp/*/nan, jvp/*/value]
    summary: The derivatives of the unscaled recurrence leave the range even where its value is right.
    input: gradient of jax.scipy.special.bessel_jn(x, v=1)[0] at x = 5.0 in float32
    actual: "2.1303391"
    expected: "0.32757914"
