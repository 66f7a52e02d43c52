op: gather_nd
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient by an empty tensor raises.
    input: the gradient of mindspore.ops.gather_nd(x, index) with shapes [0, 3] and [0, 2]
    actual: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all positive item"
    expected: a gradient of shape [0, 3]
