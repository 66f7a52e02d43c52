op: vector_norm
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/shape
    summary: For an infinite order and several axes, the wrong axes are reduced.
    input: mindspore.ops.vector_norm(x, inf, (0, 2)) with x of shape [2, 3, 2, 4]
    actual: shape [4]
    expected: shape [3, 4]
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float*/ties
    summary: For p = inf, each tied element gets the whole gradient.
    input: >-
      the gradient of paddle.linalg.vector_norm(x, p=inf, axis=None, keepdim=False), in case
      vector_norm/float32/ties/3x4x5/p=inf+axis=none+keepdims=false
    actual: "16.4595836"
    expected: "0.783789694"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float16/overflow", "grad/float16/value"]
    summary: In float16 the squares are summed into float16, so a long vector has an infinite norm and no gradient.
    input: mindspore.ops.vector_norm of 70,000 elements that are 1 and -1 in turn, in float16
    actual: "inf, and a gradient of 0"
    expected: "264.5"
