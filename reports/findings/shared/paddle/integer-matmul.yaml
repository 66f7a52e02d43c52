summary: An integer product goes through floating point, and loses its low bits.
versions: [3.3.1]
operators:
  - op: inner
    findings: output/int*/value
    input: >-
      paddle.inner(x, y) at x = [[7951, 5046, 5944, 6744, 2705], [3478, 3780, 4746, 6996, 2209]], y = [3900, 3203,
      4527, 2499, 5014] in int32
    actual: "104495856"
    expected: "104495852"
  - op: linear
    findings: [output/int32/value, output/int64/value]
    detail: Integer products are rounded as floats are.
    input: "paddle.compat.nn.functional.linear(x, weight) with x = [5871] (int32), weight = [[4397]] (int32)"
    actual: "25814788"
    expected: "25814787"
  - op: matmul
    findings: "output/int64/value"
    detail: An int64 product keeps only 53 bits.
    input: paddle.matmul([[9007199254740993, 2]], [[1], [1]]) in int64
    actual: "9007199254740992"
    expected: "9007199254740995"
  - op: matmul
    findings: output/int32/value
    detail: An int32 product keeps only 24 bits.
    input: paddle.matmul(x, y) at x = [[4921]], y = [[7481]] in int32
    actual: "36814000"
    expected: "36814001"
  - op: tensordot
    findings: output/int*/value
    input: >-
      paddle.tensordot(x, y, axes=2) at x = [[[368985335, 432136409]]], y = [[[503071921], [334001276]]] in int64
    actual: "329960278399647744"
    expected: "329960273311336419"
