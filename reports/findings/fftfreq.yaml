op: fftfreq
defects:
  - framework: jax
    versions: [0.10.2]
    findings: "output/bfloat16/value"
    summary: "In bfloat16, a frequency just below the highest can come out as the lowest."
    input: "jax.numpy.fft.fftfreq(300, d=0.5, dtype=bfloat16)"
    actual: "-1.0"
    expected: "0.9921875"
