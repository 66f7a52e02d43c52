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
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/shape"
    summary: In a channels-last format, mode="area" resizes the last axes, channels included.
    input: interpolate of shape [1, 4, 4, 3] to [2, 2], with mode='area' and data_format='NHWC'
    actual: "shape [1, 4, 2, 2]"
    expected: "shape [1, 2, 2, 3]"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/shape"
    summary: In a channels-last format, recompute_scale_factor takes the size from the last axes, channels included.
    input: interpolate of shape [1, 4, 5, 3], with scale_factor=2, recompute_scale_factor=True and data_format='NHWC'
    actual: "shape [1, 10, 6, 3]"
    expected: "shape [1, 8, 10, 3]"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    summary: >-
      A scale_factor that leaves the size as it is does not move the samples, though it does once another axis grows.
    input: interpolate([[[[0, 1, 2]]]], scale_factor=1.1)
    actual: "[0, 1, 2]"
    expected: "[0, 0, 1]"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/value"
    summary: >-
      Along one axis, the gradient of "nearest" takes a scale_factor that keeps or doubles the length for 1 or 2, though
      the output does not.
    input: the gradient of the sum of interpolate([[[0, 1, 2]]], scale_factor=1.1), which is [0, 0, 1]
    actual: "[1, 1, 1]"
    expected: "[2, 1, 0]"
    link: https://github.com/pytorch/pytorch/issues/97135
  - framework: torch
    versions: [2.13.0]
    findings: ["output/*/value", "grad/*/value"]
    summary: >-
      Along two axes, a scale_factor that keeps the size is taken for 1, and by "nearest" one that doubles it for 2.
      Along one axis it is not.
    input: interpolate([[[[0, 1, 2]]]], scale_factor=2.1)
    actual: "rows of [0, 0, 1, 1, 2, 2]"
    expected: "rows of [0, 0, 0, 1, 1, 2]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/*/value", "grad/*/value"]
    summary: >-
      "nearest" takes a scale_factor that keeps or doubles a length for 1 or 2.
    input: interpolate([[[[[0, 1, 2]]]]], scale_factor=(1.0, 1.0, 2.1), mode='nearest')
    actual: "[0, 0, 1, 1, 2, 2]"
    expected: "[0, 0, 0, 1, 1, 2]"
