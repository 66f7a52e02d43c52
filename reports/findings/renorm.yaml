op: renorm
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/crash
    summary: An empty tensor crashes the process.
    input: mindspore.ops.renorm(x, 2, -1, 5.75) with x of shape [0, 3]
    actual: SIGFPE
    expected: an empty tensor
