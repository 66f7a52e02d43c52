op: fmax
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/exception
    summary: The gradient of an empty result raises.
    input: the gradient of mindspore.ops.fmax(x, [1]), x of shape [2, 0]
    actual: "RuntimeError: The inner_size is zero."
    expected: an empty tensor, and [0]
