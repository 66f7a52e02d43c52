op: interpolate
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, grad/*/value]
    summary: An axis resized to length 1 is sampled at its start, not at its centre as the documented formula has it.
    input: interpolate([[[[1, 2, 3]]]], (1, 1), mode='bilinear')
    actual: "1"
    expected: "2"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: The weights are computed in float32 for float64 input.
    input: interpolate([[[[0, 1]]]], (1, 5), mode='bilinear') in float64; the second element
    actual: "0.10000002384185791"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value]
    summary: The weights are computed in float32 for float64 input.
    input: interpolate([[[[0, 1]]]], (1, 5), mode='bilinear') in float64; the second element
    actual: "0.10000002384185791"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, grad/float*/value]
    summary: >-
      Without aligned corners, bicubic uses another kernel (a = -0.5), drops samples off the edge, and rounds
      positions to 1/1024.
    input: mindspore.ops.interpolate([[[[0, 1, 4, 9]]]], size=(1, 3), mode="bicubic") in float32
    actual: "[0.08112, 2.25, 8.46263]"
    expected: "[0.09144, 2.125, 8.33449]"
