op: bernoulli
defects:
  - framework: jax
    versions: [0.10.2]
    findings: [distribution/float16/law, distribution/bfloat16/law]
    summary: In half precision p is rounded up to a multiple of eps, the step of the uniform draws. The docstring warns of this for float32 only.
    input: the mean of 100,000 draws of jax.random.bernoulli at p = 0.001 in float16
    actual: "0.00201"
    expected: "0.001"
