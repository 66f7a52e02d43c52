op: uniform_
defects:
  - framework: jax
    versions: [0.10.2]
    findings: distribution/bfloat16/law
    summary: In bfloat16 there are only 128 levels, each rounded down, so the top of the range is never reached.
    input: the draws above -0.0123 among 100,000 of jax.random.uniform from -2 to 0.0078125 in bfloat16
    actual: "0"
    expected: "about 1,000"
  - framework: paddle
    versions: [3.3.1]
    findings: [distribution/float64/law, output/float64/exception]
    summary: The parameters are rounded to float32, also for float64.
    input: x.uniform_(1.0, 1 + 1e-10) in float64
    actual: "ValueError: (InvalidArgument) The uniform_random's min must less then max."
    expected: draws between the bounds
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float32/law
    summary: Where the width of the range overflows, every draw is infinite.
    input: paddle.uniform([3], 'float32', -2e38, 2e38)
    actual: "[inf, inf, inf]"
    expected: draws between the bounds
  - framework: mindspore
    versions: [2.10.0]
    findings: distribution/float32/law
    summary: Where the width of the range overflows, every draw is infinite.
    input: mindspore.ops.uniform((3,), -2e38, 2e38) in float32
    actual: "[inf, inf, inf]"
    expected: draws between the bounds
