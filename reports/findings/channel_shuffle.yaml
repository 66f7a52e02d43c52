op: channel_shuffle
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: jvp/*/value
    summary: The forward derivative is silently zero.
    input: jvp of channel_shuffle([[[[1]], [[2]]]], 2) along ones
    actual: "[0, 0]"
    expected: "[1, 1]"
