op: negative
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/zero-sign
    summary: It computes -1 * x + 0, so the negative of +0 is +0.
    input: paddle.neg([0.0]) in float32
    actual: "0.0"
    expected: "-0.0"
