op: log_softmax
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float32/value"
    when: "graph"
    summary: "In a graph, dtype=float64 gives a result that is less precise than float32."
    input: "the case log_softmax/float32/ordinary/dtype.3x4x5/axis=-1+dtype=float64"
    actual: "-0.13575860857963562"
    expected: "-0.13576179091595955"
