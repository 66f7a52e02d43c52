op: unstack
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient of mint.unbind always raises.
    input: the gradient of the sum of the items of mindspore.mint.unbind([[1, 2], [3, 4]], 0)
    actual: "RuntimeError: The pointer[input_tensor] is null."
    expected: "[[1, 1], [1, 1]]"
