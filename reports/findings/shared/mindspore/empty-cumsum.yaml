summary: The kernels for cumulative sums and products raise for an empty tensor.
versions: [2.10.0]
operators:
  - op: cumulative_prod
    findings: grad/*/exception
    when: empty
    detail: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.cumprod(x, 1) with x of shape [2, 0]
    actual: "RuntimeError: Launch kernel failed"
    expected: an empty tensor
  - op: cumulative_sum
    findings: output/*/exception
    when: empty
    input: mindspore.ops.cumsum(x, 1) with x of shape [2, 0]
    actual: "RuntimeError: Launch kernel failed"
    expected: an empty tensor
