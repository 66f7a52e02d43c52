op: scatter_reduce
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/nan
    summary: The gradient of a product by a zero factor is NaN.
    input: the gradient by the source of paddle.put_along_axis([2], [0, 0], [5, 0], 0, "mul")
    actual: "[0, nan]"
    expected: "[0, 10]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: A maximum keeps a NaN of the tensor but drops one of the source.
    input: paddle.put_along_axis([2], [0], [nan], 0, "amax")
    actual: "[2]"
    expected: "[nan]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: An element that include_self=False leaves out still counts as a tie, so part of the gradient is lost.
    input: the gradients of paddle.put_along_axis([2], [0], [2], 0, "amax", include_self=False)
    actual: "[0] and [0.5]"
    expected: "[0] and [1]"
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/value
    summary: An element that include_self=False leaves out still counts as a tie, so part of the gradient is lost.
    input: the gradients of torch.scatter_reduce([2], 0, [0], [2], "amax", include_self=False)
    actual: "[0] and [0.5]"
    expected: "[0] and [1]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/float*/value
    summary: The gradient comes back as a constant, without an error, so the second derivative is silently zero.
    input: paddle.put_along_axis with reduce='mul', in case scatter_reduce/float32/ordinary/3x4x5+3x4x7+3x4x7
    actual: "0"
    expected: "15.5248"
