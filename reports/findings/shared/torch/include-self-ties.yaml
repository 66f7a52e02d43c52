summary: An element that include_self=False leaves out still counts as a tie, so part of the gradient is lost.
versions: [2.13.0]
operators:
  - op: index_reduce
    findings: "grad/*/value"
    input: the gradient by the source of index_reduce([1], 0, [0], [1], 'amax', include_self=False)
    actual: "0.5"
    expected: "1"
  - op: scatter_reduce
    findings: grad/*/value
    input: the gradients of torch.scatter_reduce([2], 0, [0], [2], "amax", include_self=False)
    actual: "[0] and [0.5]"
    expected: "[0] and [1]"
