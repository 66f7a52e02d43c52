op: smooth_l1_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: beta is rounded to float32, so a float64 result is good to about seven digits only.
    input: smooth_l1_loss(x=[1], target=[0], beta=0.3, reduction=none) in float64
    actual: "[0.8500000278155007]"
    expected: "[0.85]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: beta is rounded to float32, so a float64 result is good to about seven digits only.
    input: smooth_l1_loss(x=[1], target=[0], beta=0.3, reduction=none) in float64
    actual: "[0.8499999940395355]"
    expected: "[0.85]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float16/value
    summary: In float16 the gradient of a mean over more than 65,504 elements is zero.
    input: the gradient of smooth_l1_loss(x, target, reduction=mean) at 70,000 ones and zeros in float16
    actual: "0"
    expected: "1.43e-05"
