op: sum
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/value
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.sum(x, -1) with x of shape [2, 0] in int64
    actual: "[94550985150112, 0]"
    expected: "[0, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int64/value
    summary: int64 is summed in float64.
    input: mindspore.ops.sum([9007199254740993, 2]) in int64
    actual: "9007199254740994"
    expected: "9007199254740995"
