op: polar
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [grad/float*/value, grad2/float*/value]
    summary: At radius 0 the derivative by the radius is 0, though the function is linear in it.
    input: the gradient by the radius of torch.polar([0], [0]) in float32, with cotangent 1
    actual: "0"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, grad/float*/value]
    when: [ordinary, example]
    summary: Shapes of equal rank that differ are neither refused nor broadcast.
    input: mindspore.ops.polar([[1], [2]], [[0, 0, 0]]) in float32
    actual: "[[1, 2, 0], [0, 0, 0]]"
    expected: "[[1, 1, 1], [2, 2, 2]], or an exception"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/value
    summary: At radius 0 the derivative by the radius is 0, though the function is linear in it.
    input: the gradient by the radius of mindspore.ops.polar([0], [0]) in float32, with cotangent 1
    actual: "0"
    expected: "1"
