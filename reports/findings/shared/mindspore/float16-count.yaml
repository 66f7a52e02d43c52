summary: In float16 a count of more than 65,504 elements overflows, so the gradient of their mean is zero.
versions: [2.10.0]
operators:
  - op: binary_cross_entropy_with_logits
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.binary_cross_entropy_with_logits(x, zeros) at 65,603 zeros in float16
    actual: "0"
    expected: "7.6e-06"
  - op: cross_entropy
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.cross_entropy on zeros of shape [65603, 3] in float16
    actual: "0"
    expected: "-1.016e-05 at each label"
  - op: gaussian_nll_loss
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.gaussian_nll_loss(x, ones, ones) at 65,603 zeros in float16
    actual: "0"
    expected: "-1.524e-05"
  - op: hinge_embedding_loss
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.hinge_embedding_loss(x, ones) at 65,603 zeros in float16
    actual: "0"
    expected: "1.524e-05"
  - op: mean
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.mean(x) at 65,603 zeros in float16
    actual: "0"
    expected: "1.524e-05"
  - op: nanmean
    findings: ["output/float16/value", "grad/float16/value"]
    detail: In float16 the count of more than 65,504 elements overflows, so the mean and its gradient are zero.
    input: mindspore.ops.nanmean of 65,603 times 0.25 in float16
    actual: "0.0"
    expected: "0.25"
  - op: nll_loss
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.nll_loss on shape [65603, 1] in float16
    actual: "0"
    expected: "-1.524e-05"
  - op: smooth_l1_loss
    findings: grad/float16/value
    input: the gradient of smooth_l1_loss(x, target, reduction=mean) at 70,000 ones and zeros in float16
    actual: "0"
    expected: "1.43e-05"
  - op: std
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.std(x) at 70,000 elements that are 1 and -1 in turn, in float16
    actual: "0"
    expected: "1.43e-05"
  - op: var
    findings: "grad/float16/value"
    input: the gradient of mindspore.ops.var(x) at 70,000 elements that are 1 and -1 in turn, in float16
    actual: "0"
    expected: "2.86e-05"
