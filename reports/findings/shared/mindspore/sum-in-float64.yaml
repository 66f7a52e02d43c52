summary: int64 is summed in float64.
versions: [2.10.0]
operators:
  - op: bilinear
    findings: output/int64/value
    detail: int64 results keep only 53 bits.
    input: "mindspore.ops.bidense(x1, x2, weight) with x1 = [[491706441]] (int64), x2 = [[431050362]] (int64), weight = [[[367026052]]] (int64)"
    actual: "-6787097088704602112"
    expected: "-6787097088704602584"
  - op: nansum
    findings: output/int64/value
    detail: int64 is summed as floating-point numbers, which keep 53 bits and do not wrap.
    input: "mindspore.ops.nansum(x, -1, False) with x = [[[-5099093676787285222, -8419724639233441597]]] (int64)"
    actual: "-9223372036854775808"
    expected: "4927925757688824797"
  - op: sum
    findings: output/int64/value
    input: mindspore.ops.sum([9007199254740993, 2]) in int64
    actual: "9007199254740994"
    expected: "9007199254740995"
  - op: vecdot
    findings: output/int64/value
    detail: int64 results keep only 53 bits.
    input: "mindspore.ops.vecdot(x, y, axis=-1) with x = [[516115712, 487344769]] (int64), y = [[267173309, 208283859]] (int64)"
    actual: "239398391752714560"
    expected: "239398391752714579"
