summary: The gradient by an empty tensor raises, in ScatterNd.
versions: [2.10.0]
operators:
  - op: gather_nd
    findings: grad/*/exception
    when: empty
    input: the gradient of mindspore.ops.gather_nd(x, index) with shapes [0, 3] and [0, 2]
    actual: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all positive item"
    expected: a gradient of shape [0, 3]
  - op: sort
    findings: grad/*/exception
    when: empty
    input: the gradient of mindspore.ops.sort(x) with x of shape [0, 3]
    actual: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all positive item"
    expected: a gradient of shape [0, 3]
  - op: topk
    findings: grad/*/exception
    when: empty
    input: the gradient of mindspore.ops.topk(x, 2, 0) with x of shape [2, 0]
    actual: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all positive item"
    expected: a gradient of shape [2, 0]
