summary: A NaN leaves the numbers around it out of order.
versions: [2.10.0]
operators:
  - op: argsort
    findings: output/float*/property
    when: "nan"
    input: mindspore.ops.argsort([1, 3, nan, 2])
    actual: "[0, 1, 2, 3]"
    expected: "[0, 3, 1, 2]"
  - op: sort
    findings: [output/float*/value, output/float*/nan]
    when: "nan"
    input: mindspore.ops.sort([2, 3, nan, 1])
    actual: "[2, 3, nan, 1]"
    expected: "[1, 2, 3, nan]"
  - op: topk
    findings: [output/float*/value, output/float*/nan]
    detail: A NaN is chosen or not by its position, and can displace the largest number.
    input: mindspore.ops.topk([3, 1, nan, 2], 2)
    actual: "[nan, 2]"
    expected: "[nan, 3]"
