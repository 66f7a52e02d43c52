op: gather_nd
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: With a single index, of rank 1, the output is right but the gradient raises.
    input: the gradient of mindspore.ops.gather_nd(x, [1, 0]) with x of shape [3, 4, 5]
    actual: "ValueError: For primitive[ScatterNd], the rank(indices) must be greater than or equal to 2"
    expected: the cotangent at [1, 0], and zeros elsewhere
