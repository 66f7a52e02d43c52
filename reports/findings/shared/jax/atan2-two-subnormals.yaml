summary: Two subnormal numbers give NaN; flushed to zero they would give 0.
versions: [0.10.2]
operators:
  - op: angle
    findings: output/complex*/nan
    detail: The angle is NaN where both parts are subnormal; flushed to zero, they would give 0.
    input: jax.numpy.angle([1e-45+1e-45j]) in complex64
    actual: "nan"
    expected: "0.7853982"
  - op: atan2
    findings: [output/float32/nan, output/bfloat16/nan]
    input: jax.numpy.arctan2(y, x) at y = x = 1e-45 in float32
    actual: "nan"
    expected: "0.7853982"
