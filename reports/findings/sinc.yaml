op: sinc
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/nan, output/float*/value]
    summary: "Every NaN becomes 1: one in the input, and one from an overflow of pi x."
    input: paddle.sinc(x) at x = nan in float32
    actual: "1.0"
    expected: "nan"
  - framework: jax
    versions: [0.10.2]
    findings: grad/*/value
    summary: Near zero the two terms of the gradient cancel.
    input: gradient of jax.numpy.sinc(x) at x = 1e-5 in float32
    actual: "-0.0061359233"
    expected: "-3.289868e-05"
    link: https://github.com/jax-ml/jax/issues/34139
