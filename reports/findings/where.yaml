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
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex128/value
    summary: A Python float is rounded to float32 beside a complex128 tensor.
    input: "mindspore.ops.where(condition, x, 0.1) with condition = False (bool), x = [[1.7218881163843909+2.461145901602393j]] (complex128)"
    actual: "0.10000000149011612+0.0j"
    expected: "0.1+0.0j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex128/value
    summary: A Python float is rounded to float32 beside a complex128 tensor.
    input: "paddle.where(condition, x, 0.1) with condition = False (bool), x = [[1.7218881163843909+2.461145901602393j]] (complex128)"
    actual: "0.10000000149011612+0.0j"
    expected: "0.1+0.0j"
