op: erfcx
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float32/value
    summary: The second derivative cancels as x grows.
    input: second derivative of torch.special.erfcx(x) at x = 50.0 in float32
    actual: "-3.2465905e-06"
    expected: "9.0162175e-06"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/value
    summary: Just below the switch to the asymptotic series, erfc(x) underflows before exp(x^2) multiplies it.
    input: jax.scipy.special.erfcx(x) at x = 26.58 in float64
    actual: "0.0"
    expected: "0.021211103888689825"
    link: https://github.com/jax-ml/jax/issues/38607
  - framework: jax
    versions: [0.10.2]
    findings: grad2/float32/value
    summary: For large x the second derivative cancels entirely.
    input: second derivative of jax.scipy.special.erfcx(x) at x = 1000.0 in float32
    actual: "-6.371422e-05"
    expected: "1.128376e-09"
