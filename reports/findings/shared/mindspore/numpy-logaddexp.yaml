summary: The version in mindspore.numpy sums the exponentials as they are, so it overflows and underflows.
versions: [2.10.0]
operators:
  - op: logaddexp
    findings: output/float*/overflow
    input: mindspore.numpy.logaddexp(x, y) at x = 150.0, y = 3.0 in float32
    actual: "inf"
    expected: "150.0"
  - op: logaddexp
    findings: output/float*/value
    detail: The version in mindspore.numpy sums the exponentials as they are, and loses those that leave the normal range.
    input: mindspore.numpy.logaddexp(-86.83655, -88.22284) in float32
    actual: "-86.83655"
    expected: "-86.6134"
  - op: logaddexp2
    findings: output/float*/overflow
    input: mindspore.numpy.logaddexp2(x, y) at x = 150.0, y = 3.0 in float32
    actual: "inf"
    expected: "150.0"
  - op: logaddexp2
    findings: output/float*/value
    detail: The version in mindspore.numpy sums the exponentials as they are, and loses those that leave the normal range.
    input: mindspore.numpy.logaddexp2(-128.00002, -256.00003) in float32
    actual: "-126.67804"
    expected: "-128.00002"
