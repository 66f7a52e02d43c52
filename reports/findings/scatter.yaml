op: scatter
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, grad/*/value]
    summary: The result depends on earlier calls. After one with another axis, the source may not be written at all.
    input: mindspore.ops.scatter([1, 2, 3], 0, [2], [9]), first in its process and again after a scatter along axis 1 of a matrix
    actual: "[1, 2, 9], then [1, 2, 3]"
    expected: "[1, 2, 9] both times"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    when: prim
    summary: Decomposed into primitives, the gradient by the first source element of each line is squared.
    input: the gradient by the source of paddle.put_along_axis([[1, 2, 3]], [[2, 0]], [[8, 9]], 1) with the cotangent [[10, 20, 30]]
    actual: "[[900, 10]]"
    expected: "[[30, 10]]"
