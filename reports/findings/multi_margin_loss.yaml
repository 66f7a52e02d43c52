op: multi_margin_loss
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: A NaN score is left out of the sum, in place of making the loss NaN.
    input: multi_margin_loss(x=[[1, nan]], labels=[0]) in float32
    actual: "0.0"
    expected: "nan"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 2], reduction="mean"
    actual: "1.5469566e+19 in one run and -2.7659291e-05 in another"
    expected: "nan"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: An infinite score gives a finite loss, since paddle.clip turns inf into the dtype's largest number.
    input: multi_margin_loss(x=[[1, inf]], labels=[0]) in float32
    actual: "1.7014117e+38"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/value
    summary: >-
      The label's own term is added and then taken off as margin ** p / C in float32, so a float64 loss errs by about
      1e-8 and may be negative.
    input: multi_margin_loss(x=[[9, 0, 0]], labels=[0]) in float64
    actual: "-9.934107481068821e-09"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/exception
    summary: In float16 it raises unless a weight is given.
    input: multi_margin_loss(x=[[1, 2]], labels=[0]) in float16
    actual: "RuntimeError: The pointer[weight_addr] is null."
    expected: "1.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A NaN score is left out of the sum, in place of making the loss NaN.
    input: multi_margin_loss(x=[[1, nan]], labels=[0]) in float32
    actual: "0.0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/crash
    summary: The gradient for an empty batch kills the process.
    input: the gradient of mindspore.ops.multi_margin_loss for a float32 x of shape [0, 5]
    actual: "SIGFPE"
    expected: "an empty gradient"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float32/nan", "output/float32/value"]
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
