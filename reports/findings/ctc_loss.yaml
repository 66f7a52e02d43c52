op: ctc_loss
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/value
    summary: "The gradient is too large by exp(log_probs): it is right only after passing back through a log_softmax."
    input: >-
      the gradient of ctc_loss(log_probs=[[[-0.6931472, -0.6931472]]], targets=[[1]], input_lengths=[1],
      target_lengths=[1]) in float32
    actual: "[[[0.5, -0.5]]]"
    expected: "[[[0.0, -1.0]]]"
  - framework: torch
    versions: [2.13.0]
    findings: [raises/*/accepted, raises/*/crash]
    summary: A label beyond the number of classes is not refused, and is read out of bounds.
    input: log_probs of shape [7, 3, 4], with every target 1000000
    actual: "a result, or SIGSEGV"
    expected: "an exception"
  - framework: paddle
    versions: [3.3.1]
    findings: raises/*/crash
    summary: An input length beyond the number of frames kills the process.
    input: log_probs of shape [7, 3, 4], with every input length 1000000
    actual: "SIGSEGV"
    expected: "an exception"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: A target that cannot fit in the frames has a loss of 0, even without zero_infinity.
    input: >-
      ctc_loss(log_probs=[[[-0.6931472, -0.6931472]], [[-0.6931472, -0.6931472]]], targets=[[1, 1]], input_lengths=[2],
      target_lengths=[2]) in float32
    actual: "0.0"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    summary: >-
      Each frame's probability stops at the dtype's smallest normal number, which caps the loss and spoils the gradient.
    input: ctc_loss(log_probs=[[[0, -200]]], targets=[[1]], input_lengths=[1], target_lengths=[1]) in float32
    actual: "87.33655"
    expected: "200.0"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/overflow", "grad/*/value"]
    when: reduction=mean
    summary: >-
      The mean divides by the length of an empty target, so the loss and its gradient are infinite, even with
      zero_infinity.
    input: two frames of two equally likely classes, targets [[1], [1]] of lengths [1, 0], reduction="mean", in float32
    actual: "inf"
    expected: "0.8369882"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: "The gradient is too large by exp(log_probs): it is right only after passing back through a log_softmax."
    input: >-
      the gradient of ctc_loss(log_probs=[[[-0.6931472, -0.6931472]]], targets=[[1]], input_lengths=[1],
      target_lengths=[1]) in float32
    actual: "[[[0.5, -0.5]]]"
    expected: "[[[0.0, -1.0]]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/overflow
    summary: zero_infinity=True leaves the loss of an impossible target infinite.
    input: >-
      ctc_loss(log_probs=[[[-0.6931472, -0.6931472]], [[-0.6931472, -0.6931472]]], targets=[[1, 1]], input_lengths=[2],
      target_lengths=[2], zero_infinity=true) in float32
    actual: "inf"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [raises/*/accepted, raises/*/crash]
    summary: A label beyond the number of classes is not refused, and is read out of bounds.
    input: log_probs of shape [7, 3, 4], with every target 1000000
    actual: "a result, or SIGSEGV"
    expected: "an exception"
  - framework: paddle
    versions: [3.3.1]
    findings: raises/*/accepted
    summary: A label beyond the number of classes is not refused.
    input: log_probs of shape [7, 3, 4], with every target 1000000
    actual: "a result"
    expected: "an exception"
