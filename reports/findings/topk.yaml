op: topk
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient by an empty tensor raises.
    input: the gradient of mindspore.ops.topk(x, 2, 0) with x of shape [2, 0]
    actual: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all positive item"
    expected: a gradient of shape [2, 0]
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, output/float*/nan]
    summary: A NaN is chosen or not by its position, and can displace the largest number.
    input: mindspore.ops.topk([3, 1, nan, 2], 2)
    actual: "[nan, 2]"
    expected: "[nan, 3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int*/value
    summary: With largest=False the keys are negated, so the lowest integer is passed over.
    input: mindspore.ops.topk([2147483647, -2147483648, 0, 2147483646], 2, largest=False) in int32
    actual: "[0, 2147483646]"
    expected: "[-2147483648, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/uint8/value
    summary: Among the smallest uint8 elements, zero counts as the largest.
    input: "mindspore.ops.topk(x, 1, dim=0, largest=False) with x = [2, 0] (uint8)"
    actual: "2"
    expected: "0"
