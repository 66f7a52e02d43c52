op: poisson
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/hang
    summary: A rate beyond the range of int32 never returns.
    input: paddle.poisson(x) with every rate 6e9 in float32
    actual: no result in 5 s of CPU time
    expected: draws near 6e9
  - framework: jax
    versions: [0.10.2]
    findings: distribution/*/law
    summary: The rate is always taken to float32, where the rejection test cancels for large rates.
    input: the variance of 100,000 draws of jax.random.poisson at rate 6e9
    actual: "9.7e9"
    expected: "6e9"
