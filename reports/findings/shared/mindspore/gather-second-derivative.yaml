summary: Differentiating the gradient of a gather raises an internal error about a null pointer.
versions: [2.10.0]
operators:
  - op: cross_entropy
    findings: ["grad2/*/exception", "jvp/*/exception"]
    input: the forward derivative of cross_entropy(x=[[0, 1]], labels=[0], weight=[1, 1]) in float32, along ones
    actual: "RuntimeError: Bprop \"GatherDGradV2\" encounter a problem: [The pointer[value] is null."
    expected: "a result"
  - op: nll_loss
    findings: ["grad2/*/exception", "jvp/*/exception"]
    input: the forward derivative of nll_loss(x=[[0, 1]], labels=[0], weight=[1, 1]) in float32, along ones
    actual: "RuntimeError: Bprop \"GatherDGradV2\" encounter a problem: [The pointer[value] is null."
    expected: "a result"
  - op: take
    findings: [grad2/*/exception, jvp/*/exception]
    input: the second or forward derivative of x.take(index) with shapes [3, 4, 5] and [2, 4]
    actual: "RuntimeError: The pointer[value] is null"
    expected: the derivative
  - op: take_along_axis
    findings: [grad2/*/exception, jvp/*/exception]
    input: the second or forward derivative of mindspore.ops.gather_elements(x, -1, index) with shapes [3, 4, 5] and [3, 4, 7]
    actual: "RuntimeError: The pointer[value] is null"
    expected: the derivative
  - op: trapezoid
    findings: grad2/float*/exception
    detail: The second derivative stops with an internal error.
    input: the Hessian of mindspore.ops.trapz(y) at [1, 2, 3]
    actual: "RuntimeError: The pointer[value] is null"
    expected: zeros
