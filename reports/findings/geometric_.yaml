op: geometric_
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: distribution/float*/law
    summary: The draws are not rounded up, so they follow an exponential law.
    input: "100,000 draws of x.geometric_(0.3) in float32"
    actual: no integer among them, and a mean of 2.80
    expected: integers with a mean of 3.33
    link: https://github.com/PaddlePaddle/Paddle/pull/77339
