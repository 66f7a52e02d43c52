op: nll_loss
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/exception
    summary: The gradient raises for input in channels-last layout.
    input: >-
      the gradient of torch.nn.functional.nll_loss(x, labels, weight, reduction="none") for a channels-last float32 x of
      shape [6, 5, 2, 3]
    actual: "RuntimeError: grad_input must be contiguous"
    expected: "the same gradient as for a contiguous x"
  - framework: paddle
    versions: [3.3.1]
    findings: "*/*/crash"
    summary: With more than two axes, ignored labels and a sum, it corrupts the heap and the process dies.
    input: >-
      paddle.nn.functional.nll_loss(x, labels, ignore_index=1, reduction="sum") for a float32 x of shape [6, 2, 3] and
      labels of 0 and 1
    actual: "SIGABRT or SIGSEGV"
    expected: "the sum over the labels that count"
