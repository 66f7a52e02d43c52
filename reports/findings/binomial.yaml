op: binomial
defects:
  - framework: torch
    versions: [2.13.0]
    findings: distribution/float32/law
    summary: In float32, the draws for a count of tens of millions have the wrong spread.
    input: the standard deviation of 100,000 draws of torch.binomial with count 25165824 and p 0.3 in float32
    actual: "2381"
    expected: "2299, give or take 5"
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float32/law
    summary: In float32, the draws for a count of tens of millions have the wrong spread.
    input: the standard deviation of 100,000 draws of paddle.binomial with count 25165824 and p 0.3 in float32
    actual: "2161"
    expected: "2299, give or take 5"
