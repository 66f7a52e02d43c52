op: gumbel
defects:
  - framework: torch
    versions: [2.13.0]
    findings: distribution/bfloat16/law
    summary: In bfloat16 the upper tail is cut short, so the mean and the variance are too small.
    input: "torch.distributions.Gumbel(1.5, 2.5).sample([200, 500]) in bfloat16"
    actual: "mean 2.8, variance 8.96"
    expected: "mean 2.94, variance 10.3"
  - framework: mindspore
    versions: [2.10.0]
    findings: distribution/float16/law
    summary: Some float16 draws are infinite.
    input: 100,000 draws of Gumbel(1.5, 2.5, dtype=float16)
    actual: "29 are not finite"
    expected: "all finite"
