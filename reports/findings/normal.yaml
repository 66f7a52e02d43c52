op: normal
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/exception
    summary: An empty shape raises.
    input: mindspore.ops.normal((2, 0), mean, std)
    actual: "ValueError: Elements of 'shape' must be positive int, but got: 0"
    expected: an empty tensor
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float64/law
    summary: The parameters are rounded to float32, also for float64.
    input: x.normal_(1.5, 1e100) in float64
    actual: infinities
    expected: draws with a standard deviation of 1e100
