op: scatter_reduce
defects:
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
