op: index_reduce
defects:
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/value"
    summary: An element that include_self=False leaves out still counts as a tie, so part of the gradient is lost.
    input: the gradient by the source of index_reduce([1], 0, [0], [1], 'amax', include_self=False)
    actual: "0.5"
    expected: "1"
