summary: On the CPU the fused optimisers take every tensor for contiguous, so they read and write the wrong memory.
versions: [2.13.0]
operators:
  - op: adam
    findings: [output/*/value, output/*/nan]
    when: [stepped, expanded]
    input: a step with fused=True on the parameter base[::2], where base has 8 elements
    actual: base[:4] is updated
    expected: base[::2] is updated
  - op: adamw
    findings: [output/*/value, output/*/nan]
    when: [stepped, expanded]
    input: a step with fused=True on the parameter base[::2], where base has 8 elements
    actual: base[:4] is updated
    expected: base[::2] is updated
  - op: sgd
    findings: [output/*/value, output/*/nan]
    when: [stepped, expanded]
    input: a step with fused=True on the parameter base[::2], where base has 8 elements
    actual: base[:4] is updated
    expected: base[::2] is updated
