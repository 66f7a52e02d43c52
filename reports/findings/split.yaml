op: split
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient by an empty tensor raises.
    needs: empty
    input: the gradient of mindspore.ops.split(x, [1, 1]) with x of shape [2, 0]
    actual: "RuntimeError: For 'StridedSliceGrad', memcpy failed"
    expected: a gradient of shape [2, 0]
