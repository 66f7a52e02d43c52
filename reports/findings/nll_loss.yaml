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
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad2/*/exception", "jvp/*/exception"]
    summary: Differentiating the gradient raises an internal error about a null pointer.
    input: the forward derivative of nll_loss(x=[[0, 1]], labels=[0], weight=[1, 1]) in float32, along ones
    actual: "RuntimeError: Bprop \"GatherDGradV2\" encounter a problem: [The pointer[value] is null."
    expected: "a result"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: "-inf or NaN in another class gives NaN: the smoothing term is multiplied by 0 rather than left out."
    input: nll_loss(x=[[-1, -inf]], labels=[0], weight=[1, 1]) in float32
    actual: "nan"
    expected: "1.0"
  - framework: torch
    versions: [2.13.0]
    findings: ["output/float16/nan", "grad/float16/value"]
    summary: >-
      In float16 the count of more than 65,504 rows overflows, so the mean is zero or NaN and its gradient zero.
    input: nll_loss on -0.5 of shape [65603, 1] in float16, with the mean
    actual: "0.0, and a gradient of 0"
    expected: "0.5, and a gradient of -1.524e-05"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float16/value"
    summary: In float16 the gradient of a mean over more than 65,504 elements is zero.
    input: the gradient of mindspore.ops.nll_loss on shape [65603, 1] in float16
    actual: "0"
    expected: "-1.524e-05"
