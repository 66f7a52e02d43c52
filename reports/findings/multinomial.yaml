op: multinomial
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [distribution/float16/property, distribution/float16/law]
    summary: In float16 the last class is drawn though its weight is zero.
    input: the counts of mindspore.ops.multinomial([0, 1, 0], 100000, True) in float16
    actual: "[0, 99971, 29]"
    expected: "[0, 100000, 0]"
  - framework: torch
    versions: [2.13.0]
    findings: distribution/float16/law
    summary: For one draw, or without replacement, the weights are divided by exponential draws in float16; quotients that overflow tie, and the first class wins.
    input: the share of class 1 in 100,000 rows of torch.multinomial([30000, 30000], 1) in float16
    actual: "0.431"
    expected: "0.5"
