summary: The first moment moves by the difference between it and the gradient, which overflows near the largest number.
versions: [2.13.0]
operators:
  - op: adam
    findings: output/*/overflow
    when: extreme
    input: the first moment [3e38] in float32 after a fused step with the gradient [-3e38] and beta1 0.9
    actual: "-inf"
    expected: "2.4e38"
  - op: adamw
    findings: output/*/overflow
    when: extreme
    input: the first moment [3e38] in float32 after a fused step with the gradient [-3e38] and beta1 0.9
    actual: "-inf"
    expected: "2.4e38"
