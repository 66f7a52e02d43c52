op: conv2d
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/bfloat16/dtype", "grad/bfloat16/exception"]
    summary: A static program declares a bfloat16 result, but gives float32, and its gradient raises.
    needs: [graph, prim]
    input: conv2d of ones of shapes [1, 1, 2, 2] and [1, 1, 1, 1] in bfloat16, in a static program
    actual: "float32"
    expected: "bfloat16"
  - framework: jax
    versions: [0.10.2]
    findings: ["output/*/value", "grad/*/value"]
    summary: Where the channels fill whole vectors, padding after an axis that is cropped at its start is not zero.
    needs: "padding=*-*"
    input: >-
      conv_general_dilated on random values of shapes [2, 16, 6, 5] and [2, 16, 3, 2], with padding [(0, 0), (-2, 1)]
    actual: "16 of 48 elements are wrong, such as -28.46"
    expected: "-1.526"
    link: https://github.com/openxla/xla/issues/48713
  - framework: torch
    versions: [2.13.0]
    findings: "output/bfloat16/nan"
    when: "inf"
    summary: "With AVX-512, a bfloat16 infinity turns elements that do not depend on it into NaN."
    input: "the case conv2d/bfloat16/inf/padding.2x3x6x5+2x3x3x2+none/stride=1+padding=same+dilation=1+groups=1"
    actual: "nan in 6 elements"
    expected: "numbers there, such as -26.375"
  - framework: torch
    versions: [2.13.0]
    findings: "output/bfloat16/nan"
    when: "compile"
    summary: >-
      With AVX-512, under inductor a bfloat16 NaN spreads to elements that do not depend on it. The eager call is right.
    input: "the case conv2d/bfloat16/nan+staged/2x3x6x67+2x3x3x2+2/stride=1+padding=0+dilation=1+groups=1"
    actual: "nan in 6 more elements"
    expected: "numbers there, such as 15.375"
