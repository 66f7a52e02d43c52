summary: With largest=False the keys are negated, so the lowest integer is passed over.
versions: [2.10.0]
operators:
  - op: topk
    findings: output/int*/value
    input: mindspore.ops.topk([2147483647, -2147483648, 0, 2147483646], 2, largest=False) in int32
    actual: "[0, 2147483646]"
    expected: "[-2147483648, 0]"
  - op: topk
    findings: output/uint8/value
    detail: Among the smallest uint8 elements, zero counts as the largest.
    input: "mindspore.ops.topk(x, 1, dim=0, largest=False) with x = [2, 0] (uint8)"
    actual: "2"
    expected: "0"
