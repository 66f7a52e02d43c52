op: where
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: A Python float is rounded to float32 beside a float64 tensor.
    input: mindspore.ops.where([False], [1], 0.1) in float64
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/value
    summary: A Python float is rounded to float32 beside a float64 tensor.
    input: paddle.where([False], [1], 0.1) in float64
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
