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
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/exception"
    when: "channels_last"
    summary: "For a channels-last input, the compiled gradient of a replicating pad fails its own check of strides."
    input: "the gradient of pad(x, [1, 1, 1, 1], mode='replicate').sum() under torch.compile, with a channels-last x of shape [1, 2, 2, 3]"
    actual: "AssertionError: expected size 2==2, stride 1==6 at dim=1"
    expected: "[4, 2, 4] in each row"
