op: avg_pool2d
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, grad/*/value]
    when: "divisor_override=[0-9]*"
    summary: >-
      With exclusive=True, the default, divisor_override is not the divisor of windows that reach into the padding.
    input: avg_pool2d([[[[1, 2, 3]]]], (1, 2), 2, (0, 1), divisor_override=5)
    actual: "[0.4, 1.0]"
    expected: "[0.2, 1.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: >-
      With count_include_pad=False, the gradient of windows that reach into the padding is not divided by
      divisor_override, though their output is.
    needs: "divisor_override=[0-9]*"
    input: gradient of avg_pool2d([[[[1]]]], 2, 2, 1, False, False, 5)
    actual: "0.8"
    expected: "0.2"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    when: padding
    summary: With exclusive=False, padding after an axis is counted only as far as there is padding before it.
    input: avg_pool2d([[[[2, 4, 8]]]], (1, 2), 2, padding=[0, 0, 0, 1], exclusive=False)
    actual: "[3, 8]"
    expected: "[3, 4]"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/value"
    when: "compile"
    summary: "Under inductor, the gradient of an average pool with ceil_mode divides by the whole window, where that is larger than the input."
    input: "the gradient of avg_pool2d([[[[4]]]], 2, 2, 0, ceil_mode=True) under torch.compile"
    actual: "0.25"
    expected: "1"
