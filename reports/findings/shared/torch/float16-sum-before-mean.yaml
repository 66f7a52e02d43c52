summary: In float16 a sum is rounded to float16 before it is divided, so an ordinary mean overflows.
versions: [2.13.0]
operators:
  - op: cross_entropy
    findings: "output/float16/overflow"
    detail: In float16 the losses, or the terms of label smoothing, are summed into float16 before the division.
    input: cross_entropy on zeros of shape [60000, 3] in float16, with the mean
    actual: "inf"
    expected: "1.099"
    link: https://github.com/pytorch/pytorch/issues/85791
  - op: multilabel_soft_margin_loss
    findings: output/float16/overflow
    detail: The losses of a sample are summed into float16 before they are divided, so an ordinary mean overflows.
    input: multilabel_soft_margin_loss of zeros of shape [1, 100000] in float16
    actual: "inf"
    expected: "0.6931"
  - op: nanmean
    findings: output/float16/overflow
    detail: The sum is rounded to float16 before it is divided, so an ordinary mean overflows.
    input: torch.nanmean of 1,000 times 100 in float16
    actual: "inf"
    expected: "100"
  - op: cov
    findings: ["output/float16/overflow", "grad/float16/nan"]
    when: ["constant", "constant.rows"]
    input: "torch.cov of 65 rows of 255 times -80.75 in float16, with weights"
    actual: "inf"
    expected: "0"
