summary: Uniform draws in half precision have only as many levels as the mantissa has.
versions: [0.10.2]
operators:
  - op: bernoulli
    findings: [distribution/float16/law, distribution/bfloat16/law]
    detail: In half precision p is rounded up to a multiple of eps, the step of the uniform draws. The docstring warns of this for float32 only.
    input: the mean of 100,000 draws of jax.random.bernoulli at p = 0.001 in float16
    actual: "0.00201"
    expected: "0.001"
  - op: uniform_
    findings: distribution/bfloat16/law
    detail: In bfloat16 there are only 128 levels, each rounded down, so the top of the range is never reached.
    input: the draws above -0.0123 among 100,000 of jax.random.uniform from -2 to 0.0078125 in bfloat16
    actual: "0"
    expected: "about 1,000"
