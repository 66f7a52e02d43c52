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
    when: empty
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 2], reduction="mean"
    actual: "1.5469566e+19 in one run and -2.7659291e-05 in another"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/exception
    summary: In float16 it raises unless a weight is given.
    input: multi_margin_loss(x=[[1, 2]], labels=[0]) in float16
    actual: "RuntimeError: The pointer[weight_addr] is null."
    expected: "1.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/crash
    summary: The gradient for an empty batch kills the process.
    input: the gradient of mindspore.ops.multi_margin_loss for a float32 x of shape [0, 5]
    actual: "SIGFPE"
    expected: "an empty gradient"
