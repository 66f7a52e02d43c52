op: matrix_power
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", output/float64/nan]
    summary: float64, which the docstring says is refused, is accepted and computed in float32.
    input: mindspore.ops.matrix_power([[[0.1, 0], [0, 1]]], 1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
