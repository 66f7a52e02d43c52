summary: The scatters along the first axis hand their tensor the whole cotangent, also where it was replaced.
versions: [2.10.0]
operators:
  - op: index_copy
    findings: grad/*/value
    input: the gradient by x of mindspore.ops.scatter_update(x, [0], [10]) at x = [1, 2]
    actual: "[1, 1]"
    expected: "[0, 1]"
  - op: index_reduce
    findings: grad/*/value
    input: the gradient by x of mindspore.ops.scatter_max(x, [0], [10]) at x = [1, 2]
    actual: "[1, 1]"
    expected: "[0, 1]"
