op: split
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient by an empty tensor raises.
    needs: empty
    input: the gradient of mindspore.ops.split(x, [1, 1]) with x of shape [2, 0]
    actual: "RuntimeError: For 'StridedSliceGrad', memcpy failed"
    expected: a gradient of shape [2, 0]
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/exception
    when: [graph, prim]
    summary: In a static graph, compat.split refuses more sections than the axis has elements, though some are empty.
    input: paddle.compat.split(x, [1, 0]) with x of shape [1, 1], in a static program
    actual: "AssertionError: len(split_size_or_sections) must not be more than input.shape[dim]."
    expected: shapes [1, 1] and [0, 1]
