op: pad
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/*/value, grad/*/hang]
    summary: In graph mode only the first run of the gradient is right; later runs give other values or never end.
    input: the gradient of mindspore.ops.pad(x, [1, 2, 2, 0]) with x of shape [1, 1, 1, 2] and the cotangent 0 to 14, run twice
    actual: "[11, 12], then no result"
    expected: "[11, 12] both times"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/*/value", "output/*/overflow", "output/*/hang", "grad/*/value", "grad/*/hang"]
    summary: >-
      With a negative width only the first call is right. Later calls of the same shape give other values or never end.
    input: mindspore.ops.pad([[[1, 2, 3]]], [-1, 1], 'constant', 0.0), for the second time
    actual: "[2, 0, 0]"
    expected: "[2, 3, 0]"
  - framework: torch
    versions: [2.13.0]
    findings: output/int64/value
    summary: An integer value passes through float64.
    input: torch.nn.functional.pad([1], [1, 0], value=2**53 + 1) in int64
    actual: "[9007199254740992, 1]"
    expected: "[9007199254740993, 1]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/int64/value
    summary: An integer value passes through float64.
    input: paddle.nn.functional.pad([1], [1, 0], value=2**53 + 1) in int64
    actual: "[9007199254740992, 1]"
    expected: "[9007199254740993, 1]"
