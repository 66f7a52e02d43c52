op: normal
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/exception
    summary: An empty shape raises.
    input: mindspore.ops.normal((2, 0), mean, std)
    actual: "ValueError: Elements of 'shape' must be positive int, but got: 0"
    expected: an empty tensor
