summary: Integers are computed as floating-point numbers, and lose their low bits.
versions: [2.10.0]
operators:
  - op: floor_divide
    findings: output/int64/value
    detail: Integers are divided as float64.
    input: mindspore.ops.floor_divide([9007199254740993], [1]) in int64
    actual: "9007199254740992"
    expected: "9007199254740993"
  - op: pow
    findings: output/int64/value
    detail: int64 powers keep only 53 bits.
    input: "mindspore.ops.pow(9007199254740993, y) with y = 1 (int64, element [0] of shape [1])"
    actual: "9007199254740992"
    expected: "9007199254740993"
  - op: round
    findings: output/int64/value
    detail: Integers pass through a float64.
    input: mindspore.ops.round([9007199254740993]) in int64
    actual: "9007199254740992"
    expected: "9007199254740993"
  - op: trunc_divide
    findings: [output/int32/value, output/int64/value]
    detail: Integers are divided as float32.
    input: mindspore.ops.div([16777217], [1], rounding_mode='trunc') in int32
    actual: "16777216"
    expected: "16777217"
  - op: vander
    findings: "output/int*/value"
    detail: int64 powers keep only 53 bits.
    input: the first power of -3761721952596195350 in mindspore.ops.vander
    actual: "-3761721952596195328"
    expected: "-3761721952596195350"
