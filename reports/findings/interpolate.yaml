op: interpolate
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, grad/*/value]
    when: [size=1, size=1x*, size=*x1]
    summary: An axis resized to length 1 is sampled at its start, not at its centre as the documented formula has it.
    input: interpolate([[[[1, 2, 3]]]], (1, 1), mode='bilinear')
    actual: "1"
    expected: "2"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, grad/float*/value]
    when: mode=bicubic
    summary: >-
      Without aligned corners, bicubic uses another kernel (a = -0.5), drops samples off the edge, and rounds
      positions to 1/1024.
    input: mindspore.ops.interpolate([[[[0, 1, 4, 9]]]], size=(1, 3), mode="bicubic") in float32
    actual: "[0.08112, 2.25, 8.46263]"
    expected: "[0.09144, 2.125, 8.33449]"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    when: scale_factor
    summary: >-
      A scale_factor that leaves the size as it is does not move the samples, though it does once another axis grows.
    input: interpolate([[[[0, 1, 2]]]], scale_factor=1.1)
    actual: "[0, 1, 2]"
    expected: "[0, 0, 1]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/*/value", "grad/*/value"]
    when: scale_factor
    summary: >-
      "nearest" takes a scale_factor that keeps or doubles a length for 1 or 2.
    input: interpolate([[[[[0, 1, 2]]]]], scale_factor=(1.0, 1.0, 2.1), mode='nearest')
    actual: "[0, 0, 1, 1, 2, 2]"
    expected: "[0, 0, 0, 1, 1, 2]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    when: "mode=area"
    summary: "With one axis, area interpolation raises unless the new length divides the old one."
    input: "mindspore.ops.interpolate(x, scale_factor=(0.8,), mode='area') with x of shape [2, 3, 7]"
    actual: "ValueError: the last dimension must be divisible by output size 5"
    expected: "a result of shape [2, 3, 5]"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/exception"
    when: "dynamic"
    summary: "With dynamic shapes and antialiasing, tracing the gradient fails an internal assertion."
    input: "the gradient of interpolate(x, size=[2, 2], mode='bicubic', antialias=True) under torch.compile(dynamic=True), with x of shape [1, 1, 3, 4]"
    actual: "isIntList() INTERNAL ASSERT FAILED"
    expected: "a gradient"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "dynamic"
    summary: "With dynamic shapes, inductor cannot decide how large the windows of mode='area' are, and raises."
    input: "interpolate(x, scale_factor=1.7, mode='area') under torch.compile(dynamic=True), with x of shape [1, 1, 3, 4]"
    actual: "LoweringException: TypeError: cannot determine truth value of Relational"
    expected: "a result"
