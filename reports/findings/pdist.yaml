op: pdist
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: For p = 1 the gradient takes a small difference for zero.
    input: the gradient of mindspore.ops.pdist(x, 1.0) at [[1e-9, 1], [0, 5]] in float32
    actual: "[[0, -1], [0, 1]]"
    expected: "[[1, -1], [-1, 1]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float16/value
    summary: In float16 the gradient for p = inf misses the largest difference where that was rounded.
    input: "the gradient by x of mindspore.ops.pdist(x, inf) with x = [[0.3], [-2.0]] (float16)"
    actual: "[[0.0], [0.0]]"
    expected: "[[1.0], [-1.0]]"
