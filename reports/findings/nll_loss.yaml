op: nll_loss
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/exception
    summary: The gradient raises for input in channels-last layout.
    needs: channels_last
    input: >-
      the gradient of torch.nn.functional.nll_loss(x, labels, weight, reduction="none") for a channels-last float32 x of
      shape [6, 5, 2, 3]
    actual: "RuntimeError: grad_input must be contiguous"
    expected: "the same gradient as for a contiguous x"
  - framework: paddle
    versions: [3.3.1]
    findings: "*/*/crash"
    summary: With more than two axes, ignored labels and a sum, it corrupts the heap and the process dies.
    needs: reduction=sum
    input: >-
      paddle.nn.functional.nll_loss(x, labels, ignore_index=1, reduction="sum") for a float32 x of shape [6, 2, 3] and
      labels of 0 and 1
    actual: "SIGABRT or SIGSEGV"
    expected: "the sum over the labels that count"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, grad/*/value]
    when: ignore_index=1
    summary: With class weights, mint's nll_loss gives an ignored sample a loss other than zero.
    input: mint's nll_loss([[-2, -3], [-5, -7]], [1, 0], weight=[3, 4], ignore_index=1, reduction='none')
    actual: "[1, 15]"
    expected: "[0, 15]"
