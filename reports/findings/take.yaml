op: take
defects:
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "compile"
    summary: "With an index that has no axes, it cannot be compiled."
    input: "torch.take([8.0], torch.tensor(0)) under torch.compile"
    actual: "GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent expression u0"
    expected: "8"
