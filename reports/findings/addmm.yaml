op: addmm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: alpha and beta are rounded to float32.
    input: paddle.addmm([[1]], [[0]], [[0]], beta=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", "*/complex128/value"]
    summary: alpha and beta are rounded to float32.
    input: mindspore.ops.addmm([[1]], [[0]], [[0]], beta=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/nan"
    summary: With beta = 0 the input is not ignored, though the docstring says that it is.
    input: mindspore.ops.addmm([[nan]], [[1]], [[1]], beta=0)
    actual: "nan"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/value"
    summary: A product over an empty axis is uninitialised memory, not zero.
    input: addmm/complex64/grid/3x4+3x0+0x4/beta=0.5+alpha=-2
    actual: "-1.7693732e+25+23.307783j"
    expected: "-0.5+0.75j"
