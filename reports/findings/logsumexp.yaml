op: logsumexp
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: A slice whose largest element is infinite gives NaN.
    input: paddle.logsumexp([[-inf, -inf], [inf, 1]], 1) in float32
    actual: "[nan, nan]"
    expected: "[-inf, inf]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A slice whose largest element is infinite gives NaN.
    input: mindspore.ops.logsumexp([[-inf, -inf], [inf, 1]], 1) in float32
    actual: "[nan, nan]"
    expected: "[-inf, inf]"
