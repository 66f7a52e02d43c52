op: pad
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/int64/value
    summary: An integer value passes through float64.
    needs: huge-number
    input: torch.nn.functional.pad([1], [1, 0], value=2**53 + 1) in int64
    actual: "[9007199254740992, 1]"
    expected: "[9007199254740993, 1]"
