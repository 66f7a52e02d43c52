op: hfft
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/complex*/value"
    summary: Every second identical call transforms the conjugate of its input.
    input: mindspore.ops.hfft([0, 1j, 0]), twice
    actual: "[0, 2, 0, -2], then [0, -2, 0, 2]"
    expected: "[0, 2, 0, -2] both times"
