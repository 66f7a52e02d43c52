op: uniform_
defects:
  - framework: jax
    versions: [0.10.2]
    findings: distribution/bfloat16/law
    summary: In bfloat16 there are only 128 levels, each rounded down, so the top of the range is never reached.
    input: the draws above -0.0123 among 100,000 of jax.random.uniform from -2 to 0.0078125 in bfloat16
    actual: "0"
    expected: "about 1,000"
