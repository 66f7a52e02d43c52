op: slice
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    when: step=-*
    summary: With a negative step the gradient is zero.
    input: the gradient of x[::-1].sum() with x of shape [5]
    actual: "[0, 0, 0, 0, 0]"
    expected: "[1, 1, 1, 1, 1]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/*/value, grad/*/nan, grad/*/exception]
    summary: The gradient of an empty slice is uninitialised memory, or raises.
    needs: empty
    input: the gradients of x[..., 1:0] with x of shape [2, 3], and of x[1:0] with x of shape [3, 4, 5]
    actual: values such as [[0, 3, 1], [0, 0, 0]], and RuntimeError from StridedSliceGrad
    expected: zeros
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    when: axis
    needs: step=2
    summary: The gradient of a slice with a step along a middle axis raises.
    input: the gradient of x[:, ::2].sum() with x of shape [2, 8, 4]
    actual: "RuntimeError: For 'StridedSliceGrad, 6 input memory out of bounds"
    expected: ones and zeros
