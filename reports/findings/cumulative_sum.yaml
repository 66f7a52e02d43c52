op: cumulative_sum
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/value, grad/float16/value]
    summary: float16 is accumulated in float16, so a long sum stalls.
    input: the last element of mindspore.ops.cumsum(3000 ones, 0) in float16
    actual: "2048"
    expected: "3000"
