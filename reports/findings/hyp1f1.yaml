op: hyp1f1
defects:
  - framework: jax
    versions: [0.10.2]
    findings: [output/*/value, output/float16/overflow, grad/*/value, grad/float64/overflow, jvp/*/value]
    summary: For negative x the series cancels, and from -100 down the expansion for positive x is used. The docstring says that only positive inputs are accepted, but none is refused.
    input: jax.scipy.special.hyp1f1(a, b, x) at a = 1.5, b = 2.5, x = -60.0 in float64
    actual: "15332882.676401913"
    expected: "0.002860285102699278"
    link: https://github.com/jax-ml/jax/issues/21503
  - framework: jax
    versions: [0.10.2]
    findings: output/*/nan
    when: "nan"
    summary: A NaN argument gives 1.
    input: jax.scipy.special.hyp1f1(a, b, x) at a = nan, b = 2.5, x = 1.0 in float64
    actual: "1.0"
    expected: "nan"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/nan
    summary: An infinite x gives NaN.
    input: jax.scipy.special.hyp1f1(a, b, x) at a = 0.5, b = 2.0, x = inf in float64
    actual: "nan"
    expected: "inf"
